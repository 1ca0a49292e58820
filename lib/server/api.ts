import { Hono } from "hono";
import { API_ROUTES } from "../contract/api.ts";
import { CLOCK_HEADER } from "../contract/headers.ts";
import { type AfterAnswer, watching } from "./alerts/watching.ts";
import { askingForApproval } from "./approvals/ask.ts";
import { asRequest } from "./db/allowance.ts";
import { onClock } from "./db/game-time.ts";
import { noteFailure } from "./db/health.ts";
import { housekeeping } from "./housekeeping/run.ts";
import { commonHeaders } from "./http/common-headers.ts";
import { openApiDocument } from "./http/openapi.ts";
import { Problem, problemResponse } from "./http/problem.ts";
import { RateLimiter } from "./http/rate-limiter.ts";
import { answerError, logRequests } from "./http/request-log.ts";
import { mount, withHandlers } from "./http/route.ts";
import { strangerLimits } from "./http/strangers.ts";
import { takeDefaults } from "./liveops/take-defaults.ts";
import { alertHandlers } from "./routes/admin-alerts.ts";
import { approvalHandlers } from "./routes/admin-approvals.ts";
import { configHandlers } from "./routes/admin-config.ts";
import { dashboardHandlers } from "./routes/admin-dashboard.ts";
import { factorHandlers } from "./routes/admin-factor.ts";
import { launchHandlers } from "./routes/admin-launch.ts";
import { promoHandlers } from "./routes/admin-promos.ts";
import { refundHandlers } from "./routes/admin-refunds.ts";
import { segmentHandlers } from "./routes/admin-segments.ts";
import { snapshotHandlers } from "./routes/admin-snapshots.ts";
import { staffHandlers } from "./routes/admin-staff.ts";
import { supportHandlers } from "./routes/admin-support.ts";
import { versionHandlers } from "./routes/admin-versions.ts";
import { boardHandlers } from "./routes/boards.ts";
import { dailyDraftHandlers } from "./routes/daily-draft.ts";
import { fairnessHandlers } from "./routes/fairness.ts";
import { friendHandlers } from "./routes/friends.ts";
import { historyHandlers } from "./routes/history.ts";
import { inboxHandlers } from "./routes/inbox.ts";
import { legalHandlers } from "./routes/legal.ts";
import { liveHandlers } from "./routes/live.ts";
import { moderationHandlers } from "./routes/moderation.ts";
import { operationHandlers } from "./routes/operations.ts";
import { ownDataHandlers } from "./routes/own-data.ts";
import { pictureHandlers } from "./routes/pictures.ts";
import { playerHandlers } from "./routes/player.ts";
import { publicHandlers } from "./routes/public.ts";
import { solveHandlers } from "./routes/solve.ts";
import { upkeepHandlers } from "./routes/upkeep.ts";
import type { Services } from "./services.ts";

export const ROUTES = withHandlers(API_ROUTES, {
  ...publicHandlers,
  ...playerHandlers,
  ...ownDataHandlers,
  ...legalHandlers,
  ...inboxHandlers,
  ...boardHandlers,
  ...fairnessHandlers,
  ...solveHandlers,
  ...historyHandlers,
  ...liveHandlers,
  ...friendHandlers,
  ...dailyDraftHandlers,
  ...operationHandlers,
  ...staffHandlers,
  ...factorHandlers,
  ...configHandlers,
  ...versionHandlers,
  ...refundHandlers,
  ...alertHandlers,
  ...approvalHandlers,
  ...pictureHandlers,
  ...supportHandlers,
  ...moderationHandlers,
  ...snapshotHandlers,
  ...segmentHandlers,
  ...promoHandlers,
  ...dashboardHandlers,
  ...launchHandlers,
  ...upkeepHandlers,
});

/** The whole HTTP API. The route handler and the edge function both mount this. */
export function createApi(services: Services, basePath: string, afterAnswer: AfterAnswer = (work) => work): Hono {
  const app = new Hono().basePath(basePath);
  const limiter = new RateLimiter(services);
  const strangers = strangerLimits(services);
  app.use(watching(services, afterAnswer), logRequests, commonHeaders, async (c, next) => {
    c.header(CLOCK_HEADER, String(services.now()));
    await onClock(services.now, () => asRequest(next));
    noteFailure(services.db, c.error, services.now());
  });
  // Not on `/health`: a balancer asks that while the release before still serves, which could not read the new version.
  app.on("GET", ["/config", "/player", "/admin/*"], takeDefaults(services));
  // Every visit makes these two reads. Commands are left alone.
  app.on("GET", ["/config", "/player"], housekeeping(services));
  for (const definition of ROUTES) mount(app, services, limiter, strangers, askingForApproval(definition));
  app.get("/openapi.json", strangers.everyone, async (c) => c.json(await openApiDocument(ROUTES, ".")));
  app.notFound((c) => {
    strangers.count(c);
    return problemResponse(c, new Problem("not_found"));
  });
  app.onError(answerError);
  return app;
}
