// The positions of the examples. Their numbers are made up to fit the rule, so they hold whatever staff do to the cards.
import { CELLS, type Owner, type Placed } from "@/lib/game/engine/board.ts";
import type { AbilityType, Stats } from "@/lib/game/engine/card.ts";
import type { TraitEffect } from "@/lib/game/engine/ruleset.ts";
import type { Fighter } from "@/lib/game/systems/cards/catalogue.ts";

export interface Makers {
  /** A card with nothing special. */
  plain(stats: Stats): Fighter;
  /** The card that has what the example is about. */
  star(stats: Stats): Fighter;
  amount: number;
}

export interface Setup {
  board: (Placed<Fighter> | null)[];
  hands: [Fighter[], Fighter[]];
  /** Where the player's first card shows the rule. */
  cell: number;
}

export type Staging = (makers: Makers) => Setup;

/** The player holds one card, and every card on the board is the rival's. */
function against(held: Fighter, cell: number, enemies: Record<number, Fighter>): Setup {
  return { board: CELLS.map((at) => (enemies[at] ? { ...enemies[at], owner: 1 } : null)), hands: [[held], []], cell };
}

/** Equal numbers, where any bonus decides. */
const levelAt =
  (cell: number): Staging =>
  ({ plain, star }) =>
    against(star([3, 5, 2, 4]), cell, { [cell + 1]: plain([4, 3, 6, 5]) });

const defended: Staging = ({ plain, star, amount }) => {
  const facing = Math.max(6 - amount, 1);
  return against(plain([3, facing + amount, 2, 4]), 3, { 4: star([4, 3, 6, facing]) });
};

const chain: Staging = ({ plain, star }) =>
  against(plain([3, 6, 2, 4]), 3, { 4: plain([2, 7, 3, 5]), 5: star([5, 6, 3, 4]) });

/** One square is left, and the weak card that goes there makes it 5-5. */
function levelScore(owners: (Owner | null)[], cards: [number, number]): Staging {
  return ({ plain }) => {
    const hand = (length: number): Fighter[] => Array.from({ length }, () => plain([2, 1, 3, 2]));
    return {
      board: owners.map((owner) => (owner === null ? null : { ...plain([5, 4, 6, 5]), owner })),
      hands: [hand(cards[0]), hand(cards[1])],
      cell: owners.indexOf(null),
    };
  };
}

export const STAGINGS = {
  flip: ({ plain }) => against(plain([3, 6, 2, 4]), 3, { 0: plain([2, 4, 3, 6]), 4: plain([4, 3, 6, 5]) }),
  combo: chain,
  SHIELD: defended,
  WALL: ({ plain, star }) => against(plain([3, 9, 2, 4]), 3, { 4: star([4, 3, 6, 2]) }),
  IMMUNITY: chain,
  PIERCE: ({ plain, star }) =>
    against(star([3, 6, 2, 4]), 3, { 4: { ...plain([4, 3, 6, 5]), ability: { type: "WALL", value: 1 } } }),
  COUNTER: ({ plain, star }) => against(plain([3, 4, 2, 4]), 3, { 4: star([4, 3, 6, 5]) }),
  OMNIBOOST(makers): Setup {
    const setup = levelAt(3)(makers);
    return { ...setup, board: setup.board.with(8, { ...makers.plain([2, 4, 3, 1]), owner: 0 }) };
  },
  TIME_WARP: ({ plain, star }) => ({
    board: CELLS.map(() => null),
    hands: [[star([3, 5, 2, 4]), plain([4, 2, 6, 3])], [plain([5, 3, 4, 6])]],
    cell: 0,
  }),
  defence: defended,
  attack: levelAt(3),
  onEdge: levelAt(3),
  inCorner: levelAt(0),
  inCentre: levelAt(4),
  allSides: levelAt(3),
  weakestSide: ({ plain, star, amount }) => against(star([6, 2, 7, 5]), 3, { 4: plain([4, 3, 6, 1 + amount]) }),
  strongestSides: ({ plain, star }) => against(star([3, 7, 2, 6]), 3, { 4: plain([4, 3, 6, 7]) }),
  same: ({ plain, star }) => against(star([5, 2, 4, 3]), 4, { 1: plain([6, 2, 5, 4]), 3: plain([4, 3, 7, 6]) }),
  plus: ({ plain, star }) => against(star([2, 3, 1, 4]), 4, { 1: plain([6, 2, 7, 4]), 3: plain([4, 5, 7, 6]) }),
  fallenAce: ({ plain, star }) => against(star([3, 1, 2, 4]), 3, { 4: plain([4, 3, 6, 10]) }),
  tiles: levelAt(3),
  edges: levelScore([0, 0, 1, 0, 1, null, 1, 1, 0], [1, 1]),
  hand: levelScore([1, 0, 1, 0, 1, 1, 0, 1, null], [2, 0]),
} satisfies Record<AbilityType | TraitEffect | "flip" | "combo" | "tiles" | "edges" | "hand", Staging>;
