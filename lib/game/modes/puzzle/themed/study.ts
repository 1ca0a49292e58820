import { isOver, legalMoves, type Move, type Position, playLegal, positionAfter } from "../../../engine/position.ts";
import { type ValuedMove, valueMoves } from "../../../engine/solver/solve.ts";
import { at, bestOf } from "../../../kernel/lists.ts";
import { isRefusal, type Refusal, refuse } from "../../../kernel/refusal.ts";
import { type MoveVerdict, moveVerdict } from "../../../systems/review/verdict.ts";
import { bestLineFrom, type Study } from "../lines.ts";
import { sameMove } from "../make.ts";
import type { DealId } from "./deal.ts";
import { findPuzzle, type PuzzleOrder } from "./find.ts";
import { provePuzzle, type ThemedPuzzle } from "./prove.ts";
import { THEME_RULES } from "./themes.ts";

const LEVEL_SCORE = 5;

/** A puzzle that came by a link has no `deal`. */
export interface ThemedStudy extends Study<ThemedPuzzle & { deal?: number }> {
  /** Beside each line, why its move does not win. Null for an answer. */
  refutations: (MoveVerdict | null)[];
}

function valued(position: Position): ValuedMove[] {
  const values = valueMoves(position);
  if (isRefusal(values)) throw new Error(`A puzzle's line ends in ${values.code}`);
  return values.moves;
}

function courseOf({ board, turn }: Position): string {
  return `${turn} ${board.map((card) => card?.owner)}`;
}

/**
 * An answer's line in which the theme is seen to work: until it has, the rival plays the best of the defences that
 * would hold in `twin`, the position without it.
 */
function tellingLine(position: Position, twin: Position, move: Move): Move[] {
  const [after, twinAfter] = [playLegal(position, move).after, playLegal(twin, move).after];
  if (isOver(after) || courseOf(after) !== courseOf(twinAfter)) return bestLineFrom(position, move);
  const inTwin = after.turn === 1 && valued(twinAfter);
  const options = valued(after).filter((_, index) => !inTwin || at(inTwin, index).value >= LEVEL_SCORE);
  const best = bestOf(options, ({ value }) => value);
  return [move, ...tellingLine(after, twinAfter, at(best, 0).move)];
}

/** All that a screen needs to show a puzzle and any answer to it. */
export function studyThemed(wanted: PuzzleOrder | DealId): ThemedStudy | Refusal {
  const puzzle = "aim" in wanted ? findPuzzle(wanted) : (provePuzzle(wanted) ?? refuse("puzzle_unproved"));
  if (isRefusal(puzzle)) return puzzle;
  const position = positionAfter(puzzle.setup);
  const moves = legalMoves(position);
  const wins = (move: Move): boolean => puzzle.answers.some((answer) => sameMove(answer, move));
  const refutations = moves.map((move) => (wins(move) ? null : moveVerdict(position, move)));
  const { without } = THEME_RULES[puzzle.theme];
  const lines = moves.map(
    (move, index) => refutations[index]?.line ?? tellingLine(position, without(position, move), move),
  );
  return { puzzle, lines, refutations };
}
