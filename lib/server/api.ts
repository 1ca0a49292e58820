import { Hono } from "hono";
import { CLOCK_HEADER } from "../contract/headers.ts";
import { asRequest } from "./db/allowance.ts";
import { noteFailure } from "./db/health.ts";
import { housekeeping } from "./housekeeping/run.ts";
import { commonHeaders } from "./http/common-headers.ts";
import { openApiDocument } from "./http/openapi.ts";
import { Problem, problemResponse } from "./http/problem.ts";
import { RateLimiter } from "./http/rate-limiter.ts";
import { answerError, logRequests } from "./http/request-log.ts";
import { mount, type Route } from "./http/route.ts";
import { strangerLimits } from "./http/strangers.ts";
import { configRoutes } from "./routes/admin-config.ts";
import { dashboardRoutes } from "./routes/admin-dashboard.ts";
import { staffRoutes } from "./routes/admin-staff.ts";
import { supportRoutes } from "./routes/admin-support.ts";
import { versionRoutes } from "./routes/admin-versions.ts";
import { boardRoutes } from "./routes/boards.ts";
import { fairnessRoutes } from "./routes/fairness.ts";
import { historyRoutes } from "./routes/history.ts";
import { inboxRoutes } from "./routes/inbox.ts";
import { liveRoutes } from "./routes/live.ts";
import { operationRoutes } from "./routes/operations.ts";
import { ownDataRoutes } from "./routes/own-data.ts";
import { pictureRoutes } from "./routes/pictures.ts";
import { playerRoutes } from "./routes/player.ts";
import { publicRoutes } from "./routes/public.ts";
import { solveRoutes } from "./routes/solve.ts";
import { upkeepRoutes } from "./routes/upkeep.ts";
import type { Services } from "./services.ts";

export const ROUTES: Route[] = [
  ...publicRoutes,
  ...playerRoutes,
  ...ownDataRoutes,
  ...inboxRoutes,
  ...boardRoutes,
  ...fairnessRoutes,
  ...solveRoutes,
  ...historyRoutes,
  ...liveRoutes,
  ...operationRoutes,
  ...staffRoutes,
  ...configRoutes,
  ...versionRoutes,
  ...pictureRoutes,
  ...supportRoutes,
  ...dashboardRoutes,
  ...upkeepRoutes,
];

/** The whole HTTP API. The route handler and the edge function both mount this. */
export function createApi(services: Services, basePath: string): Hono {
  const app = new Hono().basePath(basePath);
  const limiter = new RateLimiter(services);
  const strangers = strangerLimits(services);
  app.use(logRequests, commonHeaders, async (c, next) => {
    c.header(CLOCK_HEADER, String(services.now()));
    await asRequest(next);
    noteFailure(services.db, c.error, services.now());
  });
  // Every visit makes these two reads. Commands are left alone.
  app.on("GET", ["/config", "/player"], housekeeping(services));
  for (const definition of ROUTES) mount(app, services, limiter, strangers, definition);
  app.get("/openapi.json", strangers.everyone, async (c) => c.json(await openApiDocument(ROUTES, ".")));
  app.notFound((c) => {
    strangers.count(c);
    return problemResponse(c, new Problem("not_found"));
  });
  app.onError(answerError);
  return app;
}
