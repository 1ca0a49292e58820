// Whole battles between two hands at the solver's speed, for the deck adviser and the search for strong decks.
import type { FastRandom } from "../../kernel/fast-random.ts";
import type { Piece } from "../board.ts";
import { DECK_SIZE } from "../card.ts";
import { openingPosition } from "../position.ts";
import type { Ruleset } from "../ruleset.ts";
import { boost, flipsBy, gainOf, hitsAt, put, threatsTo } from "./layout.ts";
import { ALL_CELLS, around, handOf, lowest, sizeOf } from "./masks.ts";
import { HAND_CARDS, MEMORY } from "./memory.ts";
import { cardOf, cellOf, moveFor } from "./ordering.ts";
import { FACT } from "./roster.ts";
import { Search } from "./search.ts";
import { toggleKey } from "./table.ts";
import { movesAgain, reaches } from "./tree.ts";

type Dice = Pick<FastRandom, "below">;

const LEVEL_SCORE = 2 * DECK_SIZE;

/** Any of the moves with the most flips, each counted twice, less the sides that it leaves open to the other hand. */
function ruleOfThumb(turn: number, enemies: number, empty: number, held: number, dice: Dice): number {
  const rivals = handOf(held, 1 - turn) >> (DECK_SIZE * (1 - turn));
  let [chosen, best, equals] = [0, -Infinity, 0];
  for (let cells = empty; cells !== 0; cells &= cells - 1) {
    const cell = lowest(cells);
    const hits = hitsAt(cell, turn);
    for (let cards = handOf(held, turn); cards !== 0; cards &= cards - 1) {
      const card = lowest(cards);
      let merit = 2 * gainOf(flipsBy(card, cell, hits, enemies, empty), cell);
      for (let open = around(cell) & empty; open !== 0; open &= open - 1)
        if ((threatsTo(card, cell, open & -open, 1 - turn) & rivals) !== 0) merit--;
      if (merit < best) continue;
      equals = merit > best ? 1 : equals + 1;
      best = merit;
      if (equals === 1 || dice.below(equals) === 0) chosen = moveFor(card, cell);
    }
  }
  return chosen;
}

/** The mover's result: 1 for a win, a half for a draw and 0 for a loss. */
function playOn(turn: number, mine: number, wasEmpty: number, wasHeld: number, exactFrom: number, dice: Dice): number {
  if (sizeOf(wasEmpty) <= exactFrom) {
    if (reaches(turn, mine, wasEmpty, wasHeld, LEVEL_SCORE + 1)) return 1;
    return MEMORY.facts[FACT.tieBreak] === 0 && reaches(turn, mine, wasEmpty, wasHeld, LEVEL_SCORE) ? 0.5 : 0;
  }
  const enemies = ALL_CELLS ^ wasEmpty ^ mine;
  const move = ruleOfThumb(turn, enemies, wasEmpty, wasHeld, dice);
  const [card, cell] = [cardOf(move), cellOf(move)];
  const [allies, empty, held] = [mine | (1 << cell), wasEmpty ^ (1 << cell), wasHeld ^ (1 << card)];
  const after = allies ^ flipsBy(card, cell, hitsAt(cell, turn), enemies, wasEmpty);
  put(card, cell);
  boost(card, allies, 1);
  toggleKey(turn, card, cell);
  const result = movesAgain(card, turn, held)
    ? playOn(turn, after, empty, held, exactFrom, dice)
    : 1 - playOn(1 - turn, ALL_CELLS ^ empty ^ after, empty, held, exactFrom, dice);
  toggleKey(turn, card, cell);
  boost(card, allies, -1);
  return result;
}

/**
 * Plays two full hands against each other, once for each entry of `exactFrom` with either side first. Both sides play
 * by rule of thumb until that many squares (at least 1) are empty, and perfectly from there. Gives the first hand's
 * average result when it moved first and when it moved second, and the share of draws.
 */
export function playBattles(
  hands: readonly [readonly Piece[], readonly Piece[]],
  ruleset: Ruleset | undefined,
  exactFrom: readonly number[],
  dice: Dice,
): { asFirst: number; asSecond: number; draws: number } {
  new Search(openingPosition(hands, 0, ruleset));
  const totals = { asFirst: 0, asSecond: 0, draws: 0 };
  const allCards = (1 << HAND_CARDS) - 1;
  for (const squares of exactFrom) {
    const asFirst = playOn(0, 0, ALL_CELLS, allCards, squares, dice);
    const asSecond = 1 - playOn(1, 0, ALL_CELLS, allCards, squares, dice);
    totals.asFirst += asFirst / exactFrom.length;
    totals.asSecond += asSecond / exactFrom.length;
    totals.draws += (Number(asFirst === 0.5) + Number(asSecond === 0.5)) / (2 * exactFrom.length);
  }
  return totals;
}
