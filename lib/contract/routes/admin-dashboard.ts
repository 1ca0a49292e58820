import { dashboardQuerySchema, dashboardSchema } from "../dashboard.ts";
import type { RouteTable } from "../route.ts";

export const dashboardRoutes = {
  "GET /admin/dashboard": {
    summary: "Players, SNS, draws, cards and rate drift over the last game days",
    access: "view",
    query: dashboardQuerySchema,
    answer: dashboardSchema,
  },
} satisfies RouteTable;
