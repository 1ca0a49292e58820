import { seenBy } from "../../game/modes/live/match.ts";
import { toTimestamp } from "../db/time.ts";
import { asCaller, type Caller } from "../db/transaction.ts";
import { Problem } from "../http/problem.ts";
import { loadMatch, readSeat } from "./matches.ts";
import { lockPlayer, type Visit } from "./visit.ts";

/**
 * For a guest who signed in before the result. It acts as the seat and as the account in turn, so each reaches only its
 * own rows. It is filed as carried over and without the rival's name, because blocks and reports go by an account's own seats.
 */
export async function claimBattle(visit: Visit, account: Caller, guest: Caller, matchId: number): Promise<boolean> {
  const { tx, now } = visit;
  await lockPlayer(visit);
  const battle = await asCaller(tx, guest, async () => {
    const seat = await readSeat(tx, guest.id, matchId);
    if (!seat) throw new Problem("live_unknown_match");
    const unfiled = await tx
      .selectFrom("private.live_seats")
      .select("side")
      .where("match_id", "=", matchId)
      .where("player_id", "=", guest.id)
      .where("filed_as", "is", null)
      .forUpdate()
      .executeTakeFirst();
    if (!unfiled || !seat.report || seat.report.outcome === "aborted") return undefined;
    const { replay } = seenBy(await loadMatch(tx, seat, "read"), seat.side);
    return { outcome: seat.report.outcome, replay: JSON.stringify(replay), rival: JSON.stringify({ kind: "person" }) };
  });
  if (!battle) return false;

  const { id } = await asCaller(tx, account, () =>
    tx
      .insertInto("matches")
      .values({ ...battle, player_id: account.id, mode: "live", paid: 0, carried: true, created_at: toTimestamp(now) })
      .returning("id")
      .executeTakeFirstOrThrow(),
  );
  await asCaller(tx, guest, () =>
    tx
      .updateTable("private.live_seats")
      .set({ filed_as: id })
      .where("match_id", "=", matchId)
      .where("player_id", "=", guest.id)
      .execute(),
  );
  return true;
}
