import type { Owner } from "../../engine/board.ts";
import { type AbilityType, type Element, mapSides, power } from "../../engine/card.ts";
import { type Position, scoreOf } from "../../engine/position.ts";
import type { Config } from "../../kernel/definition.ts";
import { at, bestOf } from "../../kernel/lists.ts";
import { type EncounterSetup, encounterSetup } from "../../systems/battle/encounter.ts";
import { type Catalogue, type Fighter, findCard } from "../../systems/cards/catalogue.ts";
import { type Floor, type FloorRules, TWISTS, type Twist } from "./config.ts";

export const THRONE_CELL = 4;

type Hands = EncounterSetup["hands"];

/** No twist touches the flip rules, so the solver and replays need not know of them. */
interface Effect {
  deal?(hands: Hands, rules: FloorRules, config: Catalogue, faction: Element): Hands;
  first?: Owner;
  /** What the full board must show, besides a win. */
  goal?(end: Position, rules: FloorRules): boolean;
}

function factionOf(config: Catalogue, cardId: number): Element | undefined {
  return findCard(config, cardId)?.element;
}

/** That of its first card, the guardian. */
export function floorFaction(config: Catalogue, enemyCards: number[]): Element {
  return factionOf(config, at(enemyCards, 0)) ?? "human";
}

function raiseMine([mine, theirs]: Hands, bonusOf: (fighter: Fighter) => number): Hands {
  return [mine.map((card) => ({ ...card, stats: mapSides(card.stats, (side) => side + bonusOf(card)) })), theirs];
}

function armTheirs([mine, theirs]: Hands, type: AbilityType): Hands {
  return [mine, theirs.map((card) => ({ ...card, ability: card.ability ?? { type, value: 1 } }))];
}

function copyStrongest([mine, theirs]: Hands): Hands {
  const strongest = at(
    bestOf(mine, ({ stats }) => power(stats)),
    0,
  );
  return [mine, theirs.with(-1, strongest)];
}

const EFFECTS: Record<Twist, Effect> = {
  doppelganger: { deal: copyStrongest },
  homeGround: {
    deal: (hands, { twistBonus }, config, faction) =>
      raiseMine(hands, ({ cardId }) => (factionOf(config, cardId) === faction ? twistBonus : 0)),
  },
  kinship: {
    deal: (hands, { twistBonus }, config) =>
      raiseMine(hands, ({ cardId }) => {
        const kin = hands[0].filter((other) => factionOf(config, other.cardId) === factionOf(config, cardId));
        return Math.min(kin.length - 1, twistBonus);
      }),
  },
  underdogs: {
    deal: (hands, { twistBonus }) => raiseMine(hands, ({ rarity }) => (rarity === "bronze" ? twistBonus : 0)),
  },
  lowCeiling: {
    deal: ([mine, theirs], { twistCeiling }) => [
      mine.map((card) => ({ ...card, stats: mapSides(card.stats, (side) => Math.min(side, twistCeiling)) })),
      theirs,
    ],
  },
  thorns: { deal: (hands) => armTheirs(hands, "COUNTER") },
  steadfast: { deal: (hands) => armTheirs(hands, "IMMUNITY") },
  ambush: { first: 1 },
  throne: { goal: ({ board }) => board[THRONE_CELL]?.owner === 0 },
  rout: { goal: (end, { routScore }) => scoreOf(end, 0) >= routScore },
};

export function floorRulesOf(
  { tower: { twistBonus, twistCeiling, routScore } }: Config,
  { twists }: Floor,
): FloorRules {
  return { twists, twistBonus, twistCeiling, routScore };
}

export function floorSetup(config: Config, hand: Fighter[], floor: Floor): EncounterSetup {
  const setup = encounterSetup(config, hand, floor);
  const faction = floorFaction(config, floor.enemyCards);
  const rules = floorRulesOf(config, floor);
  const twists = TWISTS.filter((twist) => floor.twists.includes(twist));
  const hands = twists.reduce(
    (dealt, twist) => EFFECTS[twist].deal?.(dealt, rules, config, faction) ?? dealt,
    setup.hands,
  );
  const [first] = twists.flatMap((twist) => EFFECTS[twist].first ?? []);
  return { ...setup, hands, first };
}

export function hasGoal(twist: Twist): boolean {
  return "goal" in EFFECTS[twist];
}

export function missedGoal(rules: FloorRules, end: Position): Twist | undefined {
  return rules.twists.find((twist) => EFFECTS[twist].goal?.(end, rules) === false);
}
