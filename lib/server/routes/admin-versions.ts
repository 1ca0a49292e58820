import * as z from "zod/mini";
import { reasonSchema } from "../../contract/audit.ts";
import { rollbackSchema, versionDetailsSchema, versionEntrySchema } from "../../contract/config.ts";
import { pageQuerySchema, pageSchema } from "../../contract/paging.ts";
import { integer } from "../../game/kernel/schema.ts";
import { route } from "../http/route.ts";
import { rollBack } from "../liveops/publish.ts";
import { cancelSchedule } from "../liveops/schedule.ts";
import { listVersions, versionDetails } from "../liveops/version-history.ts";

const params = z.object({ version: z.pipe(z.coerce.number(), integer(1, 2 ** 31 - 1)) });

export const versionRoutes = [
  route({
    method: "get",
    path: "/admin/versions",
    summary: "Every config version, newest first",
    access: "view",
    query: pageQuerySchema,
    answer: pageSchema(versionEntrySchema),
    handle: ({ query, now, inTransaction }) => inTransaction((tx) => listVersions(tx, query, now)),
  }),
  route({
    method: "get",
    path: "/admin/versions/{version}",
    summary: "One version, and what it changed",
    access: "view",
    params,
    answer: versionDetailsSchema,
    handle: ({ params: { version }, inTransaction }) => inTransaction((tx) => versionDetails(tx, version)),
  }),
  route({
    method: "post",
    path: "/admin/versions/{version}/rollback",
    summary: "Publish this version's content anew, keeping what time and players have made final",
    access: "edit",
    params,
    body: rollbackSchema,
    answer: z.object({ version: z.int() }),
    handle: async (call) => ({
      version: await call.inTransaction((tx) => rollBack(tx, call, call.params.version, call.body)),
    }),
  }),
  route({
    method: "post",
    path: "/admin/versions/{version}/cancel",
    summary: "Keep a scheduled version from starting",
    access: "edit",
    params,
    body: z.object({ reason: reasonSchema }),
    answer: z.object({ version: z.int() }),
    async handle(call) {
      await call.inTransaction((tx) => cancelSchedule(tx, call, call.params.version, call.body.reason));
      return call.params;
    },
  }),
];
