import { printedRarity, rank } from "../../engine/card.ts";
import type { Config } from "../../kernel/definition.ts";
import { findCard } from "../cards/catalogue.ts";
import { addCard, type Collection, removeCards } from "../collection/collection.ts";
import { type CarryOver, LARGEST_COUNT, leave, take } from "./allowance.ts";
import type { Welcome } from "./state.ts";
import { cardWorth } from "./worth.ts";

/** A guest's cards, less the starting ones, with repeated stacks joined. */
export function gainedCards(cards: Collection, welcome: Welcome, config: Config): Collection {
  const gained: Collection = [];
  for (const stack of cards) if (stack.count > 0) addCard(gained, stack.cardId, stack.rarity, stack.count);
  for (const card of config.cards) if (welcome.cardIds.includes(card.id)) removeCards(gained, card.id, card.rarity, 1);
  return gained;
}

function carryCards(carryOver: CarryOver, copiesOf: (owned: number) => number): void {
  const { state, config, guest, carried } = carryOver;
  for (const { cardId, rarity, count } of guest.cards.toSorted((a, b) => rank(b.rarity) - rank(a.rarity))) {
    if (findCard(config, cardId)?.rarity !== printedRarity(rarity)) {
      leave(carryOver, "cards", "unknown", copiesOf(count));
      continue;
    }
    const wanted = copiesOf(count);
    const taken = take(carryOver, "cards", wanted, cardWorth(config, rarity));
    if (taken < wanted) addCard(carried.leftCards, cardId, rarity, Math.min(wanted - taken, LARGEST_COUNT));
    if (taken > 0) for (const cards of [state.cards, carried.cards]) addCard(cards, cardId, rarity, taken);
  }
}

export function carryOverFirstCopies(carryOver: CarryOver): void {
  carryCards(carryOver, () => 1);
}

export function carryOverSpareCopies(carryOver: CarryOver): void {
  carryCards(carryOver, (owned) => owned - 1);
}

/** The counters add up, to one short of the guarantee. */
export function carryOverPity(carryOver: CarryOver): void {
  const { state, config, guest, carried } = carryOver;
  for (const [packId, counter] of Object.entries(guest.pity)) {
    const pack = config.packs.find(({ id }) => id === packId);
    const possible = pack ? Math.min(counter, pack.pity - 1) : 0;
    leave(carryOver, "pity", "unknown", counter - possible);
    if (!pack) continue;
    const own = state.pity[packId] ?? 0;
    const wanted = Math.min(possible, Math.max(pack.pity - 1 - own, 0));
    leave(carryOver, "pity", "occupied", possible - wanted);
    const taken = take(carryOver, "pity", wanted, pack.price);
    if (taken === 0) continue;
    carried.pity[packId] = taken;
    state.pity[packId] = own + taken;
  }
}
