import * as z from "zod/mini";
import { auditEntrySchema } from "../contract/audit.ts";
import { pageQuerySchema, pageSchema } from "../contract/paging.ts";
import { staffStatusSchema } from "../contract/staff.ts";
import { route } from "../http/route.ts";
import { readAudit } from "../liveops/audit.ts";
import { claimOwnership, hasOwner, staffRole } from "../liveops/staff.ts";

export const staffRoutes = [
  route({
    method: "get",
    path: "/admin/me",
    summary: "The caller's staff role, if any",
    access: "player",
    answer: staffStatusSchema,
    handle: ({ caller, inTransaction }) =>
      inTransaction(async (tx) => ({ email: caller.email, role: await staffRole(tx), hasOwner: await hasOwner(tx) })),
  }),
  route({
    method: "post",
    path: "/admin/setup",
    summary: "Become the first owner",
    access: "player",
    body: z.object({ token: z.string().check(z.trim()) }),
    answer: staffStatusSchema,
    async handle(call) {
      await call.inTransaction((tx) => claimOwnership(tx, call, call.body.token, call.services.setupToken));
      return { email: call.caller.email, role: "owner" as const, hasOwner: true };
    },
  }),
  route({
    method: "get",
    path: "/admin/audit",
    summary: "The audit log, newest first",
    access: "view",
    query: pageQuerySchema,
    answer: pageSchema(auditEntrySchema),
    handle: ({ query, inTransaction }) => inTransaction((tx) => readAudit(tx, query)),
  }),
];
