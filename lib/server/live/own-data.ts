import { sql } from "kysely";
import { resign } from "../../game/live/match.ts";
import type { Transaction } from "../db/transaction.ts";
import { changeMatch, readSeat } from "./matches.ts";
import { lockPairing } from "./offers.ts";

/** The player's own rows, and their matches without the strengths, of which one is the rival's. */
export async function exportLive(tx: Transaction, playerId: string): Promise<Record<string, unknown[]>> {
  return {
    live_offers: await tx.selectFrom("private.live_offers").selectAll().where("player_id", "=", playerId).execute(),
    live_seats: await tx.selectFrom("private.live_seats").selectAll().where("player_id", "=", playerId).execute(),
    live_matches: await tx
      .selectFrom("private.live_matches")
      .innerJoin("private.live_seats", "match_id", "id")
      .select(["id", sql`battle - 'rated'`.as("battle")])
      .where("player_id", "=", playerId)
      .orderBy("id")
      .execute(),
  };
}

/** Before an account is deleted: gives up its running battle, and lets nobody be paired with it meanwhile. */
export async function abandonLive(tx: Transaction, playerId: string, now: number): Promise<void> {
  // Not `loadPlayer`, because an account whose state cannot be read must still be able to go.
  await tx.selectFrom("private.players").select("id").where("id", "=", playerId).forUpdate().execute();
  await lockPairing(tx);
  const seat = await readSeat(tx, playerId);
  if (seat) await changeMatch(tx, seat, (match) => resign(match, seat.side, now));
}
