import type { Owner } from "../battle/board.ts";
import { encounterSetup } from "../battle/encounter.ts";
import type { Setup } from "../battle/flow.ts";
import { type Position, scoreOf } from "../battle/position.ts";
import { type AbilityType, type Element, mapSides, power } from "../cards/card.ts";
import { type Catalogue, type Fighter, findCard } from "../cards/catalogue.ts";
import type { Config } from "../config.ts";
import { at, bestOf } from "../core/lists.ts";
import { type Floor, TWISTS, type Twist } from "./config.ts";

export const TWIST_BONUS = 2;
export const CEILING = 7;
export const ROUT_SCORE = 7;
export const THRONE_CELL = 4;

type Hands = Setup["hands"];

/** No twist touches the flip rules, so the solver and replays need not know of them. */
interface Effect {
  deal?(hands: Hands, config: Catalogue, faction: Element): Hands;
  first?: Owner;
  /** What the full board must show, besides a win. */
  goal?(end: Position): boolean;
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
    deal: (hands, config, faction) =>
      raiseMine(hands, ({ cardId }) => (factionOf(config, cardId) === faction ? TWIST_BONUS : 0)),
  },
  kinship: {
    deal: (hands, config) =>
      raiseMine(hands, ({ cardId }) => {
        const kin = hands[0].filter((other) => factionOf(config, other.cardId) === factionOf(config, cardId));
        return Math.min(kin.length - 1, TWIST_BONUS);
      }),
  },
  underdogs: { deal: (hands) => raiseMine(hands, ({ rarity }) => (rarity === "bronze" ? TWIST_BONUS : 0)) },
  lowCeiling: {
    deal: ([mine, theirs]) => [
      mine.map((card) => ({ ...card, stats: mapSides(card.stats, (side) => Math.min(side, CEILING)) })),
      theirs,
    ],
  },
  thorns: { deal: (hands) => armTheirs(hands, "COUNTER") },
  steadfast: { deal: (hands) => armTheirs(hands, "IMMUNITY") },
  ambush: { first: 1 },
  throne: { goal: ({ board }) => board[THRONE_CELL]?.owner === 0 },
  rout: { goal: (end) => scoreOf(end, 0) >= ROUT_SCORE },
};

export function floorSetup(config: Config, hand: Fighter[], floor: Floor): Omit<Setup, "mode"> {
  const setup = encounterSetup(config, hand, floor);
  const faction = floorFaction(config, floor.enemyCards);
  const twists = TWISTS.filter((twist) => floor.twists.includes(twist));
  const hands = twists.reduce((dealt, twist) => EFFECTS[twist].deal?.(dealt, config, faction) ?? dealt, setup.hands);
  const [first] = twists.flatMap((twist) => EFFECTS[twist].first ?? []);
  return { ...setup, hands, first };
}

export function hasGoal(twist: Twist): boolean {
  return "goal" in EFFECTS[twist];
}

export function missedGoal(twists: Twist[], end: Position): Twist | undefined {
  return twists.find((twist) => EFFECTS[twist].goal?.(end) === false);
}
