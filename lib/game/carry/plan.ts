import * as z from "zod/mini";
import { recordSchema } from "../battle/state.ts";
import { printedRarity, rank } from "../cards/card.ts";
import { findCard } from "../cards/catalogue.ts";
import {
  addCard,
  type Collection,
  collectionSchema,
  copiesIn,
  ownedCardIds,
  removeCards,
} from "../collection/collection.ts";
import { salvageValue } from "../collection/salvage.ts";
import type { Config } from "../config.ts";
import { count } from "../core/schema.ts";
import { slicesSchema } from "../core/slice.ts";
import { deckSchema } from "../deck/deck.ts";
import { savedDecksSchema } from "../deck/saved.ts";
import { profileSchema } from "../profile/state.ts";
import { guestRoutineSchema } from "../routine/carry.ts";
import { pitySchema } from "../shop/state.ts";
import { locksSchema } from "../workshop/state.ts";
import type { Carried } from "./events.ts";
import { guestHeroesSchema, planHeroes } from "./heroes.ts";
import type { Welcome } from "./state.ts";

/** The parts of a guest's save that can carry. Seeds, times and a running battle are dropped unread. */
export const guestGameSchema = z.object({
  balance: count,
  cards: collectionSchema,
  deck: deckSchema,
  pity: pitySchema,
  record: recordSchema,
  ...profileSchema.shape,
  ...guestHeroesSchema.shape,
  ...guestRoutineSchema.shape,
  locks: locksSchema,
  savedDecks: savedDecksSchema,
  modes: slicesSchema,
});
export type GuestGame = z.infer<typeof guestGameSchema>;

export interface CarryPlan {
  carried: Carried;
  /** Past the allowance, or unknown to this config. */
  left: { balance: number; cards: Collection; pity: number };
}

/** The guest's cards, less the starting ones, with repeated stacks joined. */
function gainedCards({ cards }: GuestGame, welcome: Welcome, config: Config): Collection {
  const gained: Collection = [];
  for (const stack of cards) if (stack.count > 0) addCard(gained, stack.cardId, stack.rarity, stack.count);
  for (const card of config.cards) if (welcome.cardIds.includes(card.id)) removeCards(gained, card.id, card.rarity, 1);
  return gained;
}

/**
 * The allowance goes to what a player would miss most: one of each card, rarest first, then pity, what heroes have
 * gained, SNS and spare copies.
 */
export function planCarry(guest: GuestGame, welcome: Welcome, config: Config): CarryPlan {
  const carried: Omit<Carried, "heroes"> = { balance: 0, cards: [], pity: {}, value: 0 };
  function take(wanted: number, valueOfOne: number): number {
    const taken = Math.min(wanted, Math.floor((config.carry.allowance - carried.value) / valueOfOne));
    carried.value += taken * valueOfOne;
    return taken;
  }

  const gained = gainedCards(guest, welcome, config);
  const real = gained
    .filter(({ cardId, rarity }) => findCard(config, cardId)?.rarity === printedRarity(rarity))
    .sort((a, b) => rank(b.rarity) - rank(a.rarity));
  function takeCards(atMost: number): void {
    for (const { cardId, rarity, count: owned } of real) {
      // A card valued below what it dismantles for would be a way round the allowance.
      const value = Math.max(config.carry.cardValues[rarity], Math.ceil(salvageValue(config, rarity)));
      const taken = take(Math.min(atMost, owned - copiesIn(carried.cards, cardId, rarity)), value);
      if (taken > 0) addCard(carried.cards, cardId, rarity, taken);
    }
  }

  takeCards(1);
  let pityLeft = 0;
  for (const pack of config.packs) {
    const counter = guest.pity[pack.id] ?? 0;
    const taken = take(Math.min(counter, pack.pity - 1), pack.price);
    if (taken > 0) carried.pity[pack.id] = taken;
    pityLeft += counter - taken;
  }
  const heroes = planHeroes(guest, new Set([...welcome.cardIds, ...ownedCardIds(carried.cards)]), config, take);
  carried.balance = take(guest.balance, 1);
  takeCards(Infinity);

  for (const { cardId, rarity, count: copies } of carried.cards) removeCards(gained, cardId, rarity, copies);
  return {
    carried: { ...carried, heroes },
    left: { balance: guest.balance - carried.balance, cards: gained, pity: pityLeft },
  };
}
