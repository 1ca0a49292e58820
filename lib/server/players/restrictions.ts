import { sql } from "kysely";
import type { Restrictions } from "../../contract/game.ts";
import type { NicknameRuling } from "../../game/systems/moderation/renaming.ts";
import { toTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";
import { Problem } from "../http/problem.ts";
import { type ConsentStanding, consentDueIn } from "../legal/version.ts";

/** The database gives null for what does not apply. */
export interface StoredRestrictions
  extends Omit<Restrictions, "suspension" | "nicknameLock" | "consentDue" | "friends"> {
  friends?: Restrictions["friends"] | null;
  suspension?: Restrictions["suspension"] | null;
  ruling?: NicknameRuling | null;
  consent?: ConsentStanding;
}

export interface FullRestrictions extends StoredRestrictions {
  staff: boolean;
  /** A grant, a take-back, a nickname or a live battle's result waits to be applied. */
  pending: boolean;
}

/** All that others have decided about the caller, in one query. */
export function readRestrictions(tx: Transaction, now: number): Promise<FullRestrictions> {
  const standing = sql<FullRestrictions>`private.full_standing(${toTimestamp(now)})`;
  return tx.selectFrom(standing.as("standing")).selectAll().executeTakeFirstOrThrow();
}

/** The part that the player is told. */
export function shownRestrictions(stored: StoredRestrictions): Restrictions {
  const { suspended, suspension, ruling, maintenance, unread, inLiveBattle, friends } = stored;
  const nicknameLock = ruling?.locked ? { reason: ruling.reason } : undefined;
  const consentDue = stored.consent && consentDueIn(stored.consent);
  return {
    suspended,
    maintenance,
    unread,
    inLiveBattle,
    ...(suspension && { suspension }),
    ...(nicknameLock && { nicknameLock }),
    ...(consentDue && { consentDue }),
    ...(friends && { friends }),
  };
}

/** Staff play on during maintenance, so that they can try a fix before letting everyone back in. */
export function isUnrestricted({ suspended, maintenance, staff }: FullRestrictions): boolean {
  return !suspended && (!maintenance || staff);
}

export function requireUnrestricted(standing: FullRestrictions): void {
  if (standing.suspended) throw new Problem("suspended", {}, standing.suspension ?? {});
  if (!isUnrestricted(standing)) throw new Problem("maintenance", {}, { notice: standing.maintenance });
}
