import { isOver, legalMoves, type Move, type Position, playLegal, positionAfter } from "../../engine/position.ts";
import { solve } from "../../engine/solver/solve.ts";
import { at } from "../../kernel/lists.ts";
import { isRefusal, type Refusal } from "../../kernel/refusal.ts";
import type { PuzzleFormat } from "./format.ts";
import { makePuzzle, type Puzzle, sameMove } from "./make.ts";

export interface Study<Own extends Pick<Puzzle, "setup"> = Puzzle> {
  puzzle: Own;
  /** For every legal move: that move, then best play by both sides to the end. */
  lines: Move[][];
}

export function bestLineFrom(position: Position, move: Move): Move[] {
  const { after } = playLegal(position, move);
  if (isOver(after)) return [move];
  const reply = solve(after);
  if (isRefusal(reply)) throw new Error(`A puzzle's line ends in ${reply.code}`);
  return [move, ...bestLineFrom(after, reply.move)];
}

/** All that a screen needs to show a day's puzzle and any answer to it. */
export function studyPuzzle(day: number, puzzleFormat?: PuzzleFormat): Study | Refusal {
  const puzzle = makePuzzle(day, puzzleFormat);
  if (isRefusal(puzzle)) return puzzle;
  const position = positionAfter(puzzle.setup);
  return { puzzle, lines: legalMoves(position).map((move) => bestLineFrom(position, move)) };
}

export function lineOf({ puzzle, lines }: Study<Pick<Puzzle, "setup">>, move: Move): Move[] {
  const index = legalMoves(positionAfter(puzzle.setup)).findIndex((legal) => sameMove(legal, move));
  return at(lines, index);
}
