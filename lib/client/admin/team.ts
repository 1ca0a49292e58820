import type { StaffMember } from "../../contract/staff.ts";
import type { Localized } from "../../game/kernel/locale.ts";
import { playerMessages } from "../../i18n/admin/support.ts";
import { serverRefusals } from "../../i18n/shell/server-refusals.ts";
import { useAdminQuery, useRight } from "./queries.ts";

export function useTeam(): StaffMember[] {
  return useAdminQuery("GET /admin/staff").data ?? [];
}

/** Why the member may not act on this player or, without one, on everyone. */
export function useBarToActingOn(playerId: string | null): Localized | undefined {
  const [supports, manages, team] = [useRight("support"), useRight("manage"), useTeam()];
  if (!supports) return playerMessages.supportOnly;
  return !manages && team.some(({ id }) => id === playerId) ? serverRefusals.staff_account : undefined;
}
