import { at } from "../../game/core/lists.ts";
import { eventsOf } from "../../game/core/select-events.ts";
import { matchAt, seenBy } from "../../game/live/match.ts";
import { settleMatch } from "../../game/live/settle.ts";
import type { PlayerState } from "../../game/player.ts";
import { toTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";
import { orThrow } from "../http/problem.ts";
import { type LiveContext, savePlayer } from "../players/store.ts";
import { changeMatch, readRival, readSeat } from "./matches.ts";

/** Applies the player's side of a battle that has ended. The caller must hold the player's lock. */
export async function applyLiveResult(tx: Transaction, context: LiveContext, state: PlayerState): Promise<PlayerState> {
  const { playerId, now } = context;
  const seat = await readSeat(tx, playerId);
  if (!seat || seat.report) return state;
  // A timeout is written down before it is paid, so a move that reached a slower instance cannot undo it.
  const match = seenBy(await changeMatch(tx, seat, (stored) => matchAt(stored, now)), seat.side);
  if (!match.ending) return state;

  const { matchId } = seat;
  const nickname = (await readRival(tx, seat))?.nickname ?? null;
  const applied = orThrow(settleMatch(state, { matchId, match, ending: match.ending, nickname }, context));
  await savePlayer(tx, context, applied);
  await tx
    .updateTable("private.live_seats")
    .set({
      report: JSON.stringify(at(eventsOf(applied.events, "live.settled"), 0).report),
      applied_at: toTimestamp(now),
      filed_as: tx.selectFrom("matches").select("id").where("player_id", "=", playerId).orderBy("id", "desc").limit(1),
    })
    .where("match_id", "=", matchId)
    .where("player_id", "=", playerId)
    .execute();
  return applied.state;
}
