import type { Face, SeatReport } from "../../contract/live.ts";
import type { Owner } from "../../game/engine/board.ts";
import { DESERTION_MS } from "../../game/modes/live/clock.ts";
import type { SentEmote } from "../../game/modes/live/emotes.ts";
import type { Match } from "../../game/modes/live/match.ts";
import { PRESENCE_MS } from "../../game/modes/live/offers.ts";
import { fromTimestamp, toTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";
import { hasBlocked, isBlockedEitherWay } from "../moderation/blocks.ts";

export interface Seat {
  matchId: number;
  side: Owner;
  /** Null until the result has been applied. */
  report: SeatReport | null;
  /** When the player first and last had the result on screen. */
  shownAt: string | null;
  seenAt: string | null;
  departed: boolean;
  emote: SentEmote | null;
}

/** The player's seat in this match or, without `matchId`, in their latest. */
export function readSeat(tx: Transaction, playerId: string, matchId?: number): Promise<Seat | undefined> {
  return tx
    .selectFrom("private.live_seats")
    .select(["match_id as matchId", "side", "report", "shown_at as shownAt", "seen_at as seenAt", "departed", "emote"])
    .where("player_id", "=", playerId)
    .$call((seats) => (matchId === undefined ? seats : seats.where("match_id", "=", matchId)))
    .orderBy("match_id", "desc")
    .limit(1)
    .$castTo<Seat>()
    .executeTakeFirst();
}

/** Nothing once the rival has deleted their account. A block either way counts as having left. */
export function readRival(
  tx: Transaction,
  seat: Seat,
): Promise<
  | (Face & Pick<Seat, "departed" | "seenAt" | "emote"> & { blocked: boolean; silenced: boolean; isGuest: boolean })
  | undefined
> {
  return tx
    .selectFrom("private.live_seats")
    .select(["nickname", "avatar", "title", "seen_at as seenAt", "emote"])
    .select(({ eb, or, ref }) => [
      eb("guest_id", "is not", null).$castTo<boolean>().as("isGuest"),
      or([ref("departed"), isBlockedEitherWay(ref("player_id"))])
        .$castTo<boolean>()
        .as("departed"),
      hasBlocked(ref("player_id")).as("blocked"),
      isBlockedEitherWay(ref("player_id")).as("silenced"),
    ])
    .$narrowType<{ emote: SentEmote | null }>()
    .where("match_id", "=", seat.matchId)
    .where("side", "<>", seat.side)
    .executeTakeFirst();
}

/** With "lock", the rival's moves and verdicts wait until this transaction ends. */
export async function loadMatch(tx: Transaction, { matchId }: Seat, mode: "read" | "lock"): Promise<Match> {
  const { battle } = await tx
    .selectFrom("private.live_matches")
    .select("battle")
    .where("id", "=", matchId)
    .$if(mode === "lock", (read) => read.forUpdate())
    .executeTakeFirstOrThrow();
  return battle as Match;
}

/** For the `deadline` column, by which a player's restrictions tell a running battle from a result that waits. */
export function desertedAt({ ending, heardAt, deadline }: Match): string | null {
  return ending ? null : toTimestamp((heardAt ?? deadline) + DESERTION_MS);
}

/** Gives the match as `change` leaves it. */
export async function changeMatch(tx: Transaction, seat: Seat, change: (match: Match) => Match): Promise<Match> {
  // A settled match cannot change. Its player may have an offer again, and the pairing lock must not follow a match's.
  const before = await loadMatch(tx, seat, seat.report ? "read" : "lock");
  const match = change(before);
  if (match === before) return match;
  await tx
    .updateTable("private.live_matches")
    .set({ battle: JSON.stringify(match), deadline: desertedAt(match) })
    .where("id", "=", seat.matchId)
    .execute();
  return match;
}

/** Notes that the player has the result on screen, a few times within `PRESENCE_MS`. */
export async function markSeen(tx: Transaction, playerId: string, seat: Seat, now: number): Promise<void> {
  if (seat.seenAt && now - fromTimestamp(seat.seenAt) < PRESENCE_MS / 4) return;
  await tx
    .updateTable("private.live_seats")
    .set({ shown_at: seat.shownAt ?? toTimestamp(now), seen_at: toTimestamp(now) })
    .where("match_id", "=", seat.matchId)
    .where("player_id", "=", playerId)
    .execute();
}

/** Puts a result away. A battle that is still running stays. */
export async function depart(tx: Transaction, playerId: string): Promise<void> {
  const seat = await readSeat(tx, playerId);
  if (!seat?.report || seat.departed) return;
  await tx
    .updateTable("private.live_seats")
    .set({ departed: true })
    .where("match_id", "=", seat.matchId)
    .where("player_id", "=", playerId)
    .execute();
}
