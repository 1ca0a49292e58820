import rules from "../../game/modes/ranked/commands.ts";
import { apply } from "../../game/play/apply.ts";
import { hasSeasonEnded } from "../../game/systems/rating/seasons.ts";
import type { Transaction } from "../db/transaction.ts";
import { orThrow } from "../http/problem.ts";
import type { ServerContext } from "../players/context.ts";
import { loadPlayer, savePlayer } from "../players/store.ts";

/** Closes a season that has ended for this player, so that its mail arrives without a battle. */
export async function closeEndedSeason(tx: Transaction, context: ServerContext): Promise<void> {
  const state = await loadPlayer(tx, context.playerId, context.now, "lock");
  // Another request may have closed it first.
  if (!hasSeasonEnded(state, context)) return;
  const applied = orThrow(apply(state, { rule: rules["ranked.closeSeason"], command: {} }, context));
  await savePlayer(tx, context, state, applied);
}
