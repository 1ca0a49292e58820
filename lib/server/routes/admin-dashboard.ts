import type { dashboardRoutes } from "../../contract/routes/admin-dashboard.ts";
import { MINUTE_MS } from "../../game/kernel/time.ts";
import { allowing } from "../db/allowance.ts";
import type { Handlers } from "../http/route.ts";
import { readDashboard } from "../statistics/dashboard.ts";

/** A busy day's first count can outlast the browser's wait. It is kept once made, so the next look finds it. */
const COUNTING_MS = 15 * MINUTE_MS;

export const dashboardHandlers: Handlers<typeof dashboardRoutes> = {
  "GET /admin/dashboard": ({ query, now, inTransaction }) =>
    allowing(COUNTING_MS, () => readDashboard(inTransaction, Number(query.days), now)),
};
