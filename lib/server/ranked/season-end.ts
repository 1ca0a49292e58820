import { apply } from "../../game/apply.ts";
import type { PlayerState } from "../../game/player.ts";
import { rules } from "../../game/ranked/commands.ts";
import { endedStanding } from "../../game/ranked/seasons.ts";
import { rankedSlice } from "../../game/ranked/state.ts";
import type { Transaction } from "../db/transaction.ts";
import { orThrow } from "../http/problem.ts";
import { liveContext, loadPlayer, savePlayer } from "../players/store.ts";

/** Closes a season that has ended for this player, so that its mail arrives without a battle. Nothing if none has. */
export async function closeEndedSeason(
  tx: Transaction,
  playerId: string,
  seen: PlayerState,
  now: number,
): Promise<PlayerState | undefined> {
  if (!rankedSlice.read(seen).standing) return undefined;
  const context = await liveContext(tx, playerId, now);
  if (!endedStanding(seen, context)) return undefined;
  const locked = await loadPlayer(tx, playerId, now, "lock");
  if (!endedStanding(locked, context)) return locked;
  const applied = orThrow(apply(locked, { rule: rules["ranked.closeSeason"], command: {} }, context));
  await savePlayer(tx, context, applied);
  return applied.state;
}
