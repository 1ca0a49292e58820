// What a format does to a battle as it is dealt. From then on the battle needs only its cards and its ruleset.
import type { Piece } from "../../engine/board.ts";
import { mapSides, SIDES, type Side, type Stats } from "../../engine/card.ts";
import { dealTiles } from "../../engine/rules/tiles.ts";
import type { CardTrait, Ruleset, TraitEffect } from "../../engine/ruleset.ts";
import type { Stream } from "../../kernel/random.ts";
import { type Fighter, findCard, toFighter } from "../cards/catalogue.ts";
import type { Format } from "./config.ts";
import { type FormatBook, traitOfDeck } from "./costs.ts";
import { CLASSIC_ID } from "./ids.ts";

/** The sides that an effect raises from the start. Ties go top, right, bottom, left. */
export function sidesRaisedBy(effect: TraitEffect, printed: Stats): readonly Side[] {
  if (effect === "weakestSide") return SIDES.toSorted((a, b) => printed[a] - printed[b]).slice(0, 1);
  if (effect === "strongestSides") return SIDES.toSorted((a, b) => printed[b] - printed[a]).slice(0, 2);
  return effect === "allSides" ? SIDES : [];
}

export function withTrait(fighter: Fighter, printed: Stats, trait: CardTrait): Fighter {
  const stats = trait.reduce(
    (before, { effect, amount }) =>
      mapSides(before, (value, side) => value + (sidesRaisedBy(effect, printed).includes(side) ? amount : 0)),
    fighter.stats,
  );
  return { ...fighter, stats, printed, ...(trait.length > 0 && { trait }) };
}

/** The card as the format counts it, before any trait. Its edition and its skin still show. */
export function countedIn(config: FormatBook, format: Format, fighter: Fighter): Fighter {
  const card = findCard(config, fighter.cardId);
  return format.growthCounts || !card ? fighter : { ...fighter, stats: toFighter(card).stats };
}

/** Gives a hand its trait, and each card what special rules and tiles need to know. It changes no other number. */
export function withFormat(config: FormatBook, format: Format, hand: readonly Fighter[]): Fighter[] {
  if (format.id === CLASSIC_ID) return [...hand];
  const cards = hand.map(({ cardId }) => findCard(config, cardId));
  const trait = traitOfDeck(
    config,
    format,
    hand.map(({ cardId }) => cardId),
  );
  const members = cards
    .flatMap((card) => (card && card.element === trait?.element ? card : []))
    .sort((a, b) => a.level - b.level || a.id - b.id);
  return hand.map((fighter, index) => {
    const card = cards[index];
    if (!card) return fighter;
    const holds = { all: members.includes(card), lowest: members[0] === card, highest: members.at(-1) === card };
    const effects = (trait?.effects ?? [])
      .filter(({ holder }) => holds[holder])
      .map(({ effect, amount }) => ({ effect, amount }));
    return withTrait({ ...fighter, element: card.element }, card.stats, effects);
  });
}

/** These cards as they play for someone who has them only as printed. */
export function printedHand(config: FormatBook, format: Format, cardIds: readonly number[]): Fighter[] {
  return withFormat(
    config,
    format,
    cardIds.flatMap((cardId) => findCard(config, cardId) ?? []).map((card) => toFighter(card)),
  );
}

/** For hands that `withFormat` has made. None for Classic. Tiles take the factions that are in the battle. */
export function dealRuleset(
  format: Format,
  hands: readonly (readonly Piece[])[],
  dice: Pick<Stream, "below" | "pick">,
): Ruleset | undefined {
  if (format.id === CLASSIC_ID) return undefined;
  const factions = [...new Set(hands.flat().flatMap(({ element }) => element ?? []))];
  const tiles = format.tiles > 0 && factions.length > 0 ? dealTiles(format.tiles, factions, dice) : [];
  return { formatId: format.id, special: format.special, tiles, tieBreak: format.tieBreak };
}
