import { legalMoves, type Move, type Position, type Replay, scoreOf } from "../../../engine/position.ts";
import { Search } from "../../../engine/solver/search.ts";
import type { Fighter } from "../../../systems/cards/catalogue.ts";
import { WINNING_SCORE } from "../make.ts";
import { type DealId, themedDeal } from "./deal.ts";
import { type Difficulty, difficultyOf } from "./difficulty.ts";
import { THEME_RULES } from "./themes.ts";

/** A puzzle has one answer, or two among at least this many moves. */
const MOVES_FOR_TWO_ANSWERS = 12;

export interface ThemedPuzzle extends DealId {
  setup: Replay<Fighter>;
  /** Every move that wins against any defence. None of them does without the theme. */
  answers: Move[];
  difficulty: Difficulty;
}

/** Counts the nodes of many searches. */
export interface NodeMeter {
  nodes: number;
}

/** Those of `moves` that win. It stops at one more than `most`. */
function winners(position: Position, moves: Move[], most: number, meter: NodeMeter): Move[] {
  const search = new Search(position);
  const found: Move[] = [];
  for (const move of moves) if (found.length <= most && search.reachesWith(move, WINNING_SCORE)) found.push(move);
  meter.nodes += search.nodes;
  return found;
}

/** The deal as a puzzle, if the solver proves it to be one. */
export function provePuzzle(id: DealId, meter: NodeMeter = { nodes: 0 }): ThemedPuzzle | undefined {
  const { setup, position } = themedDeal(id);
  // A player who is ahead seldom has only one way to win.
  if (scoreOf(position, 0) >= WINNING_SCORE) return undefined;
  const { fits, without } = THEME_RULES[id.theme];
  const moves = legalMoves(position);
  const most = moves.length < MOVES_FOR_TWO_ANSWERS ? 1 : 2;
  const answers = winners(position, moves, most, meter);
  const needsTheme = (answer: Move): boolean =>
    (fits?.(position, answer) ?? true) && winners(without(position, answer), [answer], 0, meter).length === 0;
  if (answers.length === 0 || answers.length > most || !answers.every(needsTheme)) return undefined;
  return { ...id, setup, answers, difficulty: difficultyOf(position, answers) };
}
