import { apply, loadCommand } from "../../lib/game/apply.ts";
import type { Rarity } from "../../lib/game/cards/card.ts";
import { addCard } from "../../lib/game/collection/collection.ts";
import { createRandom } from "../../lib/game/core/random.ts";
import { isRefusal } from "../../lib/game/core/refusal.ts";
import { newPlayer } from "../../lib/game/new-player.ts";
import type { PlayerState } from "../../lib/game/player.ts";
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
