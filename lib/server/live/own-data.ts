import { resign } from "../../game/modes/live/match.ts";
import type { Transaction } from "../db/transaction.ts";
import { changeMatch, readSeat } from "./matches.ts";
import { lockPairing, ownOffer } from "./offers.ts";

/** Before an account is deleted: gives up its running battle, and lets nobody be paired with it meanwhile. */
export async function abandonLive(tx: Transaction, playerId: string, now: number): Promise<void> {
  // Not `loadPlayer`, because an account whose state cannot be read must still be able to go.
  await tx.selectFrom("private.players").select("id").where("id", "=", playerId).forUpdate().execute();
  // Without an offer nobody can be paired with it, and making one takes the lock above.
  if (await ownOffer(tx, playerId)) await lockPairing(tx);
  const seat = await readSeat(tx, playerId);
  if (seat) await changeMatch(tx, seat, (match) => resign(match, seat.side, now));
}
