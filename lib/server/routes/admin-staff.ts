import type { staffRoutes } from "../../contract/routes/admin-staff.ts";
import { countSetupTry } from "../http/rate-limiter.ts";
import type { Handlers } from "../http/route.ts";
import { readAudit } from "../liveops/audit.ts";
import {
  acceptStaffInvitation,
  invitedRole,
  inviteStaff,
  openInvitations,
  revokeInvitation,
} from "../liveops/invitations.ts";
import { claimOwnership, staffStatus } from "../liveops/staff.ts";
import { changeStaff, readTeam } from "../liveops/team.ts";

export const staffHandlers: Handlers<typeof staffRoutes> = {
  "GET /admin/me": ({ caller, inTransaction }) => inTransaction((tx) => staffStatus(tx, caller)),
  "POST /admin/setup": async (call) => {
    await countSetupTry(call.services.db, call.now);
    await call.inTransaction((tx) => claimOwnership(tx, call, call.body.token, call.services.setupToken));
    return call.inTransaction((tx) => staffStatus(tx, call.caller));
  },
  "GET /admin/staff": ({ inTransaction }) => inTransaction(readTeam),
  "GET /admin/staff/invitations": ({ now, inTransaction }) => inTransaction((tx) => openInvitations(tx, now)),
  "POST /admin/staff/invitations": (call) => call.inTransaction((tx) => inviteStaff(tx, call, call.body)),
  "POST /admin/staff/invitations/{id}/revoke": async (call) => {
    await call.inTransaction((tx) => revokeInvitation(tx, call, call.params.id, call.body.reason));
    return { revoked: true as const };
  },
  "POST /admin/invitation": async ({ body, now, inTransaction }) => ({
    role: await inTransaction((tx) => invitedRole(tx, body.secret, now)),
  }),
  "POST /admin/invitation/accept": async ({ body, now, inTransaction }) => ({
    role: await inTransaction((tx) => acceptStaffInvitation(tx, body.secret, now)),
  }),
  "PUT /admin/staff/{id}": async (call) => {
    await call.inTransaction((tx) => changeStaff(tx, call, call.params.id, call.body));
    return { role: call.body.role };
  },
  "GET /admin/audit": ({ query, inTransaction }) => inTransaction((tx) => readAudit(tx, query)),
};
