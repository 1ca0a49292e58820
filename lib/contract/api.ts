import type * as z from "zod/mini";
import type { Command } from "../game/play/commands.ts";
import type { KEY_HEADER } from "./headers.ts";
import type { RoutePart } from "./route.ts";
import { alertRoutes } from "./routes/admin-alerts.ts";
import { approvalRoutes } from "./routes/admin-approvals.ts";
import { configRoutes } from "./routes/admin-config.ts";
import { dashboardRoutes } from "./routes/admin-dashboard.ts";
import { factorRoutes } from "./routes/admin-factor.ts";
import { launchRoutes } from "./routes/admin-launch.ts";
import { promoRoutes } from "./routes/admin-promos.ts";
import { refundRoutes } from "./routes/admin-refunds.ts";
import { segmentRoutes } from "./routes/admin-segments.ts";
import { snapshotRoutes } from "./routes/admin-snapshots.ts";
import { staffRoutes } from "./routes/admin-staff.ts";
import { supportRoutes } from "./routes/admin-support.ts";
import { versionRoutes } from "./routes/admin-versions.ts";
import { boardRoutes } from "./routes/boards.ts";
import { dailyDraftRoutes } from "./routes/daily-draft.ts";
import { fairnessRoutes } from "./routes/fairness.ts";
import { friendRoutes } from "./routes/friends.ts";
import { historyRoutes } from "./routes/history.ts";
import { inboxRoutes } from "./routes/inbox.ts";
import { legalRoutes } from "./routes/legal.ts";
import { liveRoutes } from "./routes/live.ts";
import { moderationRoutes } from "./routes/moderation.ts";
import { operationRoutes } from "./routes/operations.ts";
import { ownDataRoutes } from "./routes/own-data.ts";
import { pictureRoutes } from "./routes/pictures.ts";
import { playerRoutes } from "./routes/player.ts";
import { publicRoutes } from "./routes/public.ts";
import { solveRoutes } from "./routes/solve.ts";
import { upkeepRoutes } from "./routes/upkeep.ts";

/** Every route. A browser imports only the types below, which keeps the schemas out of its bundles. */
export const API_ROUTES = {
  ...publicRoutes,
  ...playerRoutes,
  ...ownDataRoutes,
  ...legalRoutes,
  ...inboxRoutes,
  ...boardRoutes,
  ...fairnessRoutes,
  ...solveRoutes,
  ...historyRoutes,
  ...liveRoutes,
  ...friendRoutes,
  ...dailyDraftRoutes,
  ...operationRoutes,
  ...staffRoutes,
  ...factorRoutes,
  ...configRoutes,
  ...versionRoutes,
  ...refundRoutes,
  ...alertRoutes,
  ...approvalRoutes,
  ...pictureRoutes,
  ...supportRoutes,
  ...moderationRoutes,
  ...snapshotRoutes,
  ...segmentRoutes,
  ...promoRoutes,
  ...dashboardRoutes,
  ...launchRoutes,
  ...upkeepRoutes,
};

type Routes = typeof API_ROUTES;

/** A route that a page can call. A picture is loaded by its address instead. */
export type RouteName = {
  [Name in keyof Routes]: Routes[Name] extends { answerType: string } ? never : Name;
}[keyof Routes];

/** `Given` if the route's description has `Key`. Otherwise the caller may not give it. */
type IfHas<Route, Key extends string, Given> = Key extends keyof Route ? Given : { [Name in Key]?: never };

type Input<Route, Body> = IfHas<Route, "params", { params: RoutePart<Route, "params"> }> &
  IfHas<Route, "query", { query?: Partial<RoutePart<Route, "query">> }> &
  IfHas<Route, "body", { body: Body }> &
  IfHas<Route, "keyed", { headers: Record<typeof KEY_HEADER, string> }> &
  IfHas<Route, "download", { download: true }>;

type Inputs = {
  [Name in RouteName]: Input<Routes[Name], Name extends "POST /commands" ? Command : RoutePart<Routes[Name], "body">>;
};
type Answers = {
  [Name in RouteName]: Routes[Name] extends { download: true } ? Blob : z.output<Routes[Name]["answer"]>;
};

export type RouteInput<Name extends RouteName> = Inputs[Name];
export type RouteAnswer<Name extends RouteName> = Answers[Name];
