// Chooses an opening move without searching to the end.

import type { FastRandom } from "../../kernel/fast-random.ts";
import { MILLION } from "../../kernel/schema.ts";
import { DECK_SIZE } from "../card.ts";
import { TIE_BREAKS } from "../ruleset.ts";
import { flipsBy, gainOf, hitsAt, put, threatsTo } from "./layout.ts";
import { ALL_CELLS, around, EDGE_CELLS, handOf, lowest, sizeOf } from "./masks.ts";
import { MEMORY } from "./memory.ts";
import { moveFor } from "./ordering.ts";
import { FACT } from "./roster.ts";
import { movesAgain } from "./tree.ts";

const { facts, ranks } = MEMORY;

/** Four steps of rank in a hand. */
const BLUR = 400;
/** The first two moves of a battle. */
const FREE_FROM = 8;
const UNBOUNDED = 99;

/** The cards that the mover wins on balance in the next `moves` moves, if that lies between `floor` and `ceiling`. */
function exchange(
  turn: number,
  enemies: number,
  empty: number,
  held: number,
  moves: number,
  floor: number,
  ceiling: number,
): number {
  let best = floor;
  for (let cells = empty; cells !== 0 && best < ceiling; cells &= cells - 1) {
    const cell = lowest(cells);
    const hits = hitsAt(cell, turn);
    for (let cards = handOf(held, turn); cards !== 0 && best < ceiling; cards &= cards - 1) {
      const card = lowest(cards);
      const flips = flipsBy(card, cell, hits, enemies, empty);
      best = Math.max(
        best,
        moves === 1
          ? gainOf(flips, cell)
          : exchangeBy(card, cell, flips, turn, enemies, empty, held, moves, best, ceiling),
      );
    }
  }
  return best;
}

/** It leaves out what an OMNIBOOST would add along the way. */
function exchangeBy(
  card: number,
  cell: number,
  flips: number,
  turn: number,
  enemies: number,
  wasEmpty: number,
  wasHeld: number,
  moves: number,
  floor: number,
  ceiling: number,
): number {
  const gain = gainOf(flips, cell);
  const empty = wasEmpty ^ (1 << cell);
  const held = wasHeld ^ (1 << card);
  put(card, cell);
  return movesAgain(card, turn, held)
    ? gain + exchange(turn, enemies ^ flips, empty, held, moves - 1, floor - gain, ceiling - gain)
    : gain -
        exchange(1 - turn, ALL_CELLS ^ empty ^ enemies ^ flips, empty, held, moves - 1, gain - ceiling, gain - floor);
}

/**
 * As the AI's balanced stance rates a move: the most flips, each counted twice, less the sides left open to the other
 * hand; then the fewest such sides, and the most edge squares.
 */
function stanceMerit(card: number, cell: number, flips: number, turn: number, empty: number, held: number): number {
  const rivals = handOf(held, 1 - turn) >> (DECK_SIZE * (1 - turn));
  const prized = TIE_BREAKS[facts[FACT.tieBreak]!] === "edges" ? EDGE_CELLS : 0;
  let weak = 0;
  for (let open = around(cell) & empty; open !== 0; open &= open - 1)
    if ((threatsTo(card, cell, open & -open, 1 - turn) & rivals) !== 0) weak++;
  return ((2 * gainOf(flips, cell) - weak) * 8 - weak) * 8 + sizeOf((flips ^ (1 << cell)) & prized);
}

/**
 * Of the moves that win the most cards over the next `sight` moves, the one that the stance likes best, and then the
 * weakest card. So that battles vary, dice blur that last choice, and make the whole of it in the first two moves. A
 * `sight` of 1 leaves it all to the stance.
 */
export function ruleOfThumb(
  turn: number,
  enemies: number,
  empty: number,
  held: number,
  sight: number,
  dice: Pick<FastRandom, "below">,
): number {
  const isFree = sight > 1 && sizeOf(empty) >= FREE_FROM;
  let [chosen, bestExchange, bestMerit] = [0, -UNBOUNDED, -Infinity];
  for (let cells = empty; cells !== 0; cells &= cells - 1) {
    const cell = lowest(cells);
    for (let cards = handOf(held, turn); cards !== 0; cards &= cards - 1) {
      const card = lowest(cards);
      const flips = flipsBy(card, cell, hitsAt(cell, turn), enemies, empty);
      const merit = isFree
        ? dice.below(MILLION)
        : stanceMerit(card, cell, flips, turn, empty, held) * 1000 - ranks[card]! * 100 - dice.below(BLUR);
      const floor = merit > bestMerit ? bestExchange - 1 : bestExchange;
      const won = sight === 1 ? 0 : exchangeBy(card, cell, flips, turn, enemies, empty, held, sight, floor, UNBOUNDED);
      if (won > floor) [chosen, bestExchange, bestMerit] = [moveFor(card, cell), won, merit];
    }
  }
  return chosen;
}
