import type { configRoutes } from "../../contract/routes/admin-config.ts";
import type { Handlers } from "../http/route.ts";
import { confirmedGains } from "../liveops/confirmed-gains.ts";
import { readDraft, saveDraft } from "../liveops/drafts.ts";
import { publish } from "../liveops/publish.ts";
import { publishedVersion } from "../liveops/versions.ts";

export const configHandlers: Handlers<typeof configRoutes> = {
  "GET /admin/config": ({ now, inTransaction }) => inTransaction((tx) => publishedVersion(tx, now)),
  "GET /admin/gains": ({ now, inTransaction }) => inTransaction((tx) => confirmedGains(tx, now)),
  "GET /admin/draft": ({ caller, inTransaction }) => inTransaction((tx) => readDraft(tx, caller.id)),
  "PUT /admin/draft": ({ caller, body, inTransaction }) => inTransaction((tx) => saveDraft(tx, caller.id, body)),
  "POST /admin/config": async (call) => ({ version: await call.inTransaction((tx) => publish(tx, call, call.body)) }),
};
