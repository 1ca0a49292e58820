import * as z from "zod/mini";
import { auditEntrySchema, auditQuerySchema, reasonSchema } from "../../contract/audit.ts";
import { pageSchema } from "../../contract/paging.ts";
import {
  invitationSchema,
  newInvitationSchema,
  staffMemberSchema,
  staffRoleSchema,
  staffStatusSchema,
} from "../../contract/staff.ts";
import { countSetupTry } from "../http/rate-limiter.ts";
import { route } from "../http/route.ts";
import { readAudit } from "../liveops/audit.ts";
import { acceptInvitation, invite, invitedRole, openInvitations, revokeInvitation } from "../liveops/invitations.ts";
import { claimOwnership, staffStatus } from "../liveops/staff.ts";
import { changeStaff, readTeam } from "../liveops/team.ts";

const secretSchema = z.object({ secret: z.string().check(z.trim()) });
const offeredSchema = z.object({ role: staffRoleSchema });

export const staffRoutes = [
  route({
    method: "get",
    path: "/admin/me",
    summary: "The caller's staff role, if any",
    access: "player",
    answer: staffStatusSchema,
    handle: ({ caller, inTransaction }) => inTransaction((tx) => staffStatus(tx, caller)),
  }),
  route({
    method: "post",
    path: "/admin/setup",
    summary: "Become the first owner",
    access: "player",
    rate: "rare",
    body: z.object({ token: z.string().check(z.trim()) }),
    answer: staffStatusSchema,
    async handle(call) {
      await countSetupTry(call.services.db, call.now);
      await call.inTransaction((tx) => claimOwnership(tx, call, call.body.token, call.services.setupToken));
      return call.inTransaction((tx) => staffStatus(tx, call.caller));
    },
  }),
  route({
    method: "get",
    path: "/admin/staff",
    summary: "The staff and their roles",
    access: "view",
    answer: z.array(staffMemberSchema),
    handle: ({ inTransaction }) => inTransaction(readTeam),
  }),
  route({
    method: "get",
    path: "/admin/staff/invitations",
    summary: "The invitations that can still be accepted",
    access: "view",
    answer: z.array(invitationSchema),
    handle: ({ now, inTransaction }) => inTransaction((tx) => openInvitations(tx, now)),
  }),
  route({
    method: "post",
    path: "/admin/staff/invitations",
    summary:
      "Make a one-time invitation to a role. Its link is /admin#invitation=SECRET, and only this answer has the secret",
    access: "manage",
    body: z.object({ role: staffRoleSchema, reason: reasonSchema }),
    answer: newInvitationSchema,
    handle: (call) => call.inTransaction((tx) => invite(tx, call, call.body)),
  }),
  route({
    method: "post",
    path: "/admin/staff/invitations/{id}/revoke",
    summary: "Revoke an invitation",
    access: "manage",
    params: z.object({ id: z.pipe(z.coerce.number(), z.int()) }),
    body: z.object({ reason: reasonSchema }),
    answer: z.object({ revoked: z.literal(true) }),
    async handle(call) {
      await call.inTransaction((tx) => revokeInvitation(tx, call, call.params.id, call.body.reason));
      return { revoked: true as const };
    },
  }),
  route({
    method: "post",
    path: "/admin/invitation",
    summary: "The role that an invitation offers. Changes nothing: a body keeps the secret out of addresses and logs",
    access: "player",
    body: secretSchema,
    answer: offeredSchema,
    handle: async ({ body, now, inTransaction }) => ({
      role: await inTransaction((tx) => invitedRole(tx, body.secret, now)),
    }),
  }),
  route({
    method: "post",
    path: "/admin/invitation/accept",
    summary: "Use an invitation up, and take its role",
    access: "player",
    rate: "rare",
    body: secretSchema,
    answer: offeredSchema,
    handle: async ({ body, now, inTransaction }) => ({
      role: await inTransaction((tx) => acceptInvitation(tx, body.secret, now)),
    }),
  }),
  route({
    method: "put",
    path: "/admin/staff/{id}",
    summary: "Change a member's role or, with null, remove them",
    access: "manage",
    params: z.object({ id: z.guid() }),
    body: z.object({ role: z.nullable(staffRoleSchema), reason: reasonSchema }),
    answer: z.object({ role: z.nullable(staffRoleSchema) }),
    async handle(call) {
      await call.inTransaction((tx) => changeStaff(tx, call, call.params.id, call.body));
      return { role: call.body.role };
    },
  }),
  route({
    method: "get",
    path: "/admin/audit",
    summary: "The audit log, newest first",
    access: "view",
    query: auditQuerySchema,
    answer: pageSchema(auditEntrySchema),
    handle: ({ query, inTransaction }) => inTransaction((tx) => readAudit(tx, query)),
  }),
];
