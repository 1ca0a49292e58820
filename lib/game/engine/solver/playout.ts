// Whole battles between two hands at the solver's speed, for the deck adviser and the search for strong decks.

import type { FastRandom } from "../../kernel/fast-random.ts";
import type { Piece } from "../board.ts";
import { DECK_SIZE } from "../card.ts";
import { openingPosition } from "../position.ts";
import type { Ruleset } from "../ruleset.ts";
import { boost, flipsBy, hitsAt, put } from "./layout.ts";
import { ALL_CELLS, sizeOf } from "./masks.ts";
import { HAND_CARDS, MEMORY } from "./memory.ts";
import { cardOf, cellOf } from "./ordering.ts";
import { FACT } from "./roster.ts";
import { ruleOfThumb } from "./rule-of-thumb.ts";
import { Search } from "./search.ts";
import { toggleKey } from "./table.ts";
import { movesAgain, reaches } from "./tree.ts";

/** How well both sides play. */
export interface PlayLevel {
  /** From how many empty squares (3 at least) they play perfectly. Each entry is two battles, one with either side first. */
  exactFrom: readonly number[];
  /** How many moves they look ahead until then, at most 3. */
  sight: number;
}

type Dice = Pick<FastRandom, "below">;

const LEVEL_SCORE = 2 * DECK_SIZE;

/** The mover's result: 1 for a win, a half for a draw and 0 for a loss. */
function playOn(
  turn: number,
  mine: number,
  wasEmpty: number,
  wasHeld: number,
  exactFrom: number,
  sight: number,
  dice: Dice,
): number {
  if (sizeOf(wasEmpty) <= exactFrom) {
    if (reaches(turn, mine, wasEmpty, wasHeld, LEVEL_SCORE + 1)) return 1;
    return MEMORY.facts[FACT.tieBreak] === 0 && reaches(turn, mine, wasEmpty, wasHeld, LEVEL_SCORE) ? 0.5 : 0;
  }
  const enemies = ALL_CELLS ^ wasEmpty ^ mine;
  const move = ruleOfThumb(turn, enemies, wasEmpty, wasHeld, sight, dice);
  const [card, cell] = [cardOf(move), cellOf(move)];
  const [allies, empty, held] = [mine | (1 << cell), wasEmpty ^ (1 << cell), wasHeld ^ (1 << card)];
  const after = allies ^ flipsBy(card, cell, hitsAt(cell, turn), enemies, wasEmpty);
  put(card, cell);
  boost(card, allies, 1);
  toggleKey(turn, card, cell);
  const result = movesAgain(card, turn, held)
    ? playOn(turn, after, empty, held, exactFrom, sight, dice)
    : 1 - playOn(1 - turn, ALL_CELLS ^ empty ^ after, empty, held, exactFrom, sight, dice);
  toggleKey(turn, card, cell);
  boost(card, allies, -1);
  return result;
}

/**
 * Plays two full hands against each other. Gives the first hand's average result when it moved first and when it moved
 * second, and the share of draws.
 */
export function playBattles(
  hands: readonly [readonly Piece[], readonly Piece[]],
  ruleset: Ruleset | undefined,
  { exactFrom, sight }: PlayLevel,
  dice: Dice,
): { asFirst: number; asSecond: number; draws: number } {
  new Search(openingPosition(hands, 0, ruleset));
  const totals = { asFirst: 0, asSecond: 0, draws: 0 };
  const allCards = (1 << HAND_CARDS) - 1;
  for (const squares of exactFrom) {
    const asFirst = playOn(0, 0, ALL_CELLS, allCards, squares, sight, dice);
    const asSecond = 1 - playOn(1, 0, ALL_CELLS, allCards, squares, sight, dice);
    totals.asFirst += asFirst / exactFrom.length;
    totals.asSecond += asSecond / exactFrom.length;
    totals.draws += (Number(asFirst === 0.5) + Number(asSecond === 0.5)) / (2 * exactFrom.length);
  }
  return totals;
}
