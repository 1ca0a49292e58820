import { mapSides, SIDES, type Side, type Stats } from "../../engine/card.ts";
import type { Config, PlayerState } from "../../kernel/definition.ts";
import { type Fighter, findCard, toFighter } from "../cards/catalogue.ts";
import type { Card } from "../cards/config.ts";
import { playingEdition } from "../collection/collection.ts";
import { progressOf } from "./levels.ts";

/**
 * A side for each mark reached. Growth starts from the weakest printed side and care from the strongest, so that
 * neither ever moves a point that the other gave.
 */
function sidesEarned({ stats }: Card, marks: number[], reached: number, direction: 1 | -1): Side[] {
  const order = SIDES.toSorted((a, b) => direction * (stats[a] - stats[b]));
  return marks.filter((mark) => mark <= reached).flatMap((_, index) => order[index % order.length] ?? []);
}

export function growthSides(card: Card, level: number, config: Config): Side[] {
  return sidesEarned(card, config.growth.pointLevels, level, 1);
}

export function careSides(card: Card, affinity: number, config: Config): Side[] {
  return sidesEarned(card, config.growth.pointAffinities, affinity, -1);
}

/** What each source adds to each side. */
export function bonusesOf(card: Card, holder: Holder, config: Config): Record<"growth" | "care" | "gear", Stats> {
  const { experience, affinity } = holder.growth;
  const tally = (sides: Side[]): Stats => mapSides(card.stats, (_, side) => sides.filter((one) => one === side).length);
  const worn = holder.gear.worn[card.id];
  return {
    growth: tally(growthSides(card, progressOf(experience[card.id] ?? 0, config.growth).level, config)),
    care: tally(careSides(card, affinity[card.id] ?? 0, config)),
    gear: mapSides(card.stats, (_, side) => config.gear.find(({ id }) => id === worn?.[side])?.bonus ?? 0),
  };
}

export function withBonuses(fighter: Fighter, holder: Holder, config: Config): Fighter {
  const card = findCard(config, fighter.cardId);
  if (!card) return fighter;
  const { growth, care, gear } = bonusesOf(card, holder, config);
  const stats = mapSides(fighter.stats, (value, side) => value + growth[side] + care[side] + gear[side]);
  const skin = config.skins.find(({ id }) => id === holder.skins.worn[card.id]);
  return { ...fighter, stats, ...(skin && { look: skin.look }) };
}

/** The parts of a player that decide how their cards play and look. */
export type Holder = Pick<PlayerState, "cards" | "growth" | "gear" | "skins">;

/** The highest edition owned is the one that plays, with every bonus. */
export function ownedFighter(holder: Holder, config: Config, cardId: number): Fighter | undefined {
  const card = findCard(config, cardId);
  const best = playingEdition(holder.cards, cardId);
  return card && best && withBonuses(toFighter(card, best), holder, config);
}

export function ownedFighters(holder: Holder, config: Config, cardIds: Iterable<number>): Fighter[] {
  return [...cardIds].flatMap((cardId) => ownedFighter(holder, config, cardId) ?? []);
}
