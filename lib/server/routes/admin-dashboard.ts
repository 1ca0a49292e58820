import { dashboardQuerySchema, dashboardSchema } from "../../contract/dashboard.ts";
import { MINUTE_MS } from "../../game/kernel/time.ts";
import { allowing } from "../db/allowance.ts";
import { route } from "../http/route.ts";
import { readDashboard } from "../statistics/dashboard.ts";

/** A busy day's first count can outlast the browser's wait. It is kept once made, so the next look finds it. */
const COUNTING_MS = 15 * MINUTE_MS;

export const dashboardRoutes = [
  route({
    method: "get",
    path: "/admin/dashboard",
    summary: "Players, SNS, draws, cards and rate drift over the last game days",
    access: "view",
    query: dashboardQuerySchema,
    answer: dashboardSchema,
    handle: ({ query, now, inTransaction }) =>
      allowing(COUNTING_MS, () => readDashboard(inTransaction, Number(query.days), now)),
  }),
];
