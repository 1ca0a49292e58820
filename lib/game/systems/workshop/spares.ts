import type { Rarity } from "../../engine/card.ts";
import type { Config, PlayerState } from "../../kernel/definition.ts";
import { type Refusal, refuse } from "../../kernel/refusal.ts";
import { findCard } from "../cards/catalogue.ts";
import { type Collection, copiesIn, playingEdition } from "../collection/collection.ts";
import { decksSlice } from "../deck/by-format.ts";
import type { Format } from "../formats/config.ts";
import type { Holder } from "../growth/bonuses.ts";

/** The parts of a player that the workshop reads. */
export type Crafter = Holder & Pick<PlayerState, "deck" | "savedDecks" | "modes" | "locks">;

/** A deck of a format that the config lacks cannot be edited, so it holds nothing back. */
export function formatsUsingCard(player: Crafter, { formats }: Config, cardId: number): Format[] {
  return formats.filter(({ id }) => decksSlice.read(player).byFormat[id]?.includes(cardId));
}

export function isInAnyDeck(player: Crafter, config: Config, cardId: number): boolean {
  const inClassicOrSaved = [player.deck, ...player.savedDecks].some((cardIds) => cardIds?.includes(cardId));
  return inClassicOrSaved || formatsUsingCard(player, config, cardId).length > 0;
}

/** The copies in one edition that nobody would miss: all but the one that plays. */
export function spareCopies(cards: Collection, cardId: number, rarity: Rarity): number {
  return copiesIn(cards, cardId, rarity) - Number(playingEdition(cards, cardId) === rarity);
}

/** The spare copies of unlocked cards. A copy has the rarity that it came with, whatever the card is printed as now. */
export function spareStacks({ cards, locks }: Crafter, config: Config, rarity: Rarity): Collection {
  return cards
    .filter((stack) => stack.rarity === rarity && !locks.includes(stack.cardId) && findCard(config, stack.cardId))
    .map(({ cardId }) => ({ cardId, rarity, count: spareCopies(cards, cardId, rarity) }))
    .filter(({ count }) => count > 0);
}

/** What dismantling and fusion both ask of the copies that they take. */
export function checkTakeable(
  { cards, locks }: Pick<Crafter, "cards" | "locks">,
  config: Config,
  { cardId, rarity, count }: Collection[number],
): Refusal | undefined {
  if (!findCard(config, cardId)) return refuse("unknown_card", { cardId });
  if (locks.includes(cardId)) return refuse("card_locked", { cardId });
  if (copiesIn(cards, cardId, rarity) < count) return refuse("copies_missing", { cardId });
}
