import type { versionRoutes } from "../../contract/routes/admin-versions.ts";
import type { Handlers } from "../http/route.ts";
import { rollBack } from "../liveops/publish.ts";
import { cancelSchedule } from "../liveops/schedule.ts";
import { listVersions, versionDetails } from "../liveops/version-history.ts";

export const versionHandlers: Handlers<typeof versionRoutes> = {
  "GET /admin/versions": ({ query, now, inTransaction }) => inTransaction((tx) => listVersions(tx, query, now)),
  "GET /admin/versions/{version}": ({ params: { version }, inTransaction }) =>
    inTransaction((tx) => versionDetails(tx, version)),
  "POST /admin/versions/{version}/rollback": async (call) => ({
    version: await call.inTransaction((tx) => rollBack(tx, call, call.params.version, call.body)),
  }),
  "POST /admin/versions/{version}/cancel": async (call) => {
    await call.inTransaction((tx) => cancelSchedule(tx, call, call.params.version, call.body.reason));
    return call.params;
  },
};
