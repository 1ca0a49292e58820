import type { Rarity } from "../../lib/game/engine/card.ts";
import type { PlayerState } from "../../lib/game/kernel/definition.ts";
import { createRandom } from "../../lib/game/kernel/random.ts";
import { isRefusal } from "../../lib/game/kernel/refusal.ts";
import { apply, loadCommand } from "../../lib/game/play/apply.ts";
import { newPlayer } from "../../lib/game/play/new-player.ts";
import { addCard } from "../../lib/game/systems/collection/collection.ts";
import { configWith, NOW } from "./game.ts";

export const context = { config: configWith(), now: NOW, random: createRandom("workshop") };

export type Copies = [cardId: number, rarity: Rarity, count: number];

/** A new player with 100,000 SNS and these copies besides the starting five. */
export function playerWith(copies: Copies[], changes: Partial<PlayerState> = {}): PlayerState {
  const { state } = newPlayer(context);
  for (const stack of copies) addCard(state.cards, ...stack);
  return { ...state, balance: 100_000, ...changes };
}

export async function run(state: PlayerState, command: unknown, changes: Partial<typeof context> = {}) {
  const loaded = await loadCommand(command);
  return isRefusal(loaded) ? loaded : apply(state, loaded, { ...context, ...changes });
}
