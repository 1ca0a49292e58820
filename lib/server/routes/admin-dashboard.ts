import { dashboardQuerySchema, dashboardSchema } from "../contract/dashboard.ts";
import { route } from "../http/route.ts";
import { readDashboard } from "../statistics/dashboard.ts";

export const dashboardRoutes = [
  route({
    method: "get",
    path: "/admin/dashboard",
    summary: "Players, SNS, draws, cards and rate drift over the last game days",
    access: "view",
    query: dashboardQuerySchema,
    answer: dashboardSchema,
    handle: ({ query, now, inTransaction }) => readDashboard(inTransaction, Number(query.days), now),
  }),
];
