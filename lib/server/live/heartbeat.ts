import { welcomeBack } from "../../game/modes/live/clock.ts";
import { type Match, runClock } from "../../game/modes/live/match.ts";
import { applyAdjustments } from "../players/adjustments.ts";
import { type FullRestrictions, readRestrictions } from "../players/restrictions.ts";
import { loadPlayer } from "../players/store.ts";
import { applyGuestResult } from "./guests.ts";
import { changeMatch, loadMatch, readSeat } from "./matches.ts";
import { lockPlayer, type Visit } from "./visit.ts";

type Whereabouts = "at the table" | "elsewhere";

/** Runs the clock of the player's battle. That takes a write, so a database that refuses writes stops the clock. */
async function attendMatch(visit: Visit, where: Whereabouts): Promise<void> {
  const { tx, playerId, clock } = visit;
  const seat = await readSeat(tx, playerId);
  if (!seat || seat.report) return;
  const attend = (match: Match): Match => {
    const current = runClock(match, clock());
    return where === "elsewhere" ? current : welcomeBack(current, seat.side);
  };
  const stored = await loadMatch(tx, seat, "read");
  if (attend(stored) === stored) return;
  // The player's lock comes before the match's, because this request may go on to apply the result.
  await lockPlayer(visit);
  await changeMatch(tx, (await readSeat(tx, playerId, seat.matchId)) ?? seat, attend);
}

/** Runs the clock, and applies a result that is due. */
export async function catchUp(visit: Visit, where: Whereabouts): Promise<FullRestrictions> {
  const { tx, playerId, now } = visit;
  await attendMatch(visit, where);
  const restrictions = await readRestrictions(tx, now);
  if (!restrictions.pending) return restrictions;
  if (visit.isGuest) await applyGuestResult(visit);
  else await applyAdjustments(tx, playerId, await loadPlayer(tx, playerId, now, "lock"), now);
  return restrictions;
}
