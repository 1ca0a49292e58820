import type { UpdateQueryBuilder, UpdateResult } from "kysely";
import type { SeatReport } from "../../contract/live.ts";
import type { PlayerState } from "../../game/kernel/definition.ts";
import { at } from "../../game/kernel/lists.ts";
import { eventsOf } from "../../game/kernel/select-events.ts";
import { matchAt, seenBy } from "../../game/modes/live/match.ts";
import type { Settlement } from "../../game/modes/live/settle.ts";
import { settleMatchRule } from "../../game/modes/live/settle.ts";
import { apply } from "../../game/play/apply.ts";
import { screenedNickname } from "../../game/systems/moderation/filter.ts";
import type { Tables } from "../db/tables.generated.ts";
import { toTimestamp } from "../db/time.ts";
import type { Transaction } from "../db/transaction.ts";
import { orThrow } from "../http/problem.ts";
import type { ServerContext } from "../players/context.ts";
import { savePlayer } from "../players/store.ts";
import { changeMatch, readRival, readSeat, type Seat } from "./matches.ts";

export const ABORTED: SeatReport = { outcome: "aborted", paid: 0, capped: false, rated: null };

type SeatUpdate = UpdateQueryBuilder<Tables, "private.live_seats", "private.live_seats", UpdateResult>;

export function fillSeat(
  tx: Transaction,
  { playerId, now }: Pick<ServerContext, "playerId" | "now">,
  { matchId }: Seat,
  report: SeatReport,
): SeatUpdate {
  return tx
    .updateTable("private.live_seats")
    .set({ report: JSON.stringify(report), applied_at: toTimestamp(now) })
    .where("match_id", "=", matchId)
    .where("player_id", "=", playerId);
}

/** Applies the player's side of a battle that has ended. The caller must hold the player's lock. */
export async function applyLiveResult(
  tx: Transaction,
  context: ServerContext,
  state: PlayerState,
): Promise<PlayerState> {
  const { playerId, now } = context;
  const seat = await readSeat(tx, playerId);
  if (!seat || seat.report) return state;
  const match = seenBy(await changeMatch(tx, seat, (stored) => matchAt(stored, now)), seat.side);
  const { ending, kind, heardAt = now } = match;
  if (!ending) return state;
  if (ending.aborted) {
    const dodged = kind === "queue" && ending.quitter === 0;
    await fillSeat(tx, context, seat, ABORTED)
      .set({ dodged_at: dodged ? toTimestamp(heardAt) : null })
      .execute();
    return state;
  }

  const rival = await readRival(tx, seat);
  const face = { nickname: screenedNickname(context.config, rival?.nickname), guest: rival?.isGuest || undefined };
  const applied = orThrow(
    apply(
      state,
      { rule: settleMatchRule, command: { matchId: seat.matchId, match, ending, ...face } satisfies Settlement },
      context,
    ),
  );
  await savePlayer(tx, context, state, applied);
  await fillSeat(tx, context, seat, at(eventsOf(applied.events, "live.settled"), 0).report)
    .set({
      filed_as: tx.selectFrom("matches").select("id").where("player_id", "=", playerId).orderBy("id", "desc").limit(1),
    })
    .execute();
  return applied.state;
}
