import { DECK_SIZE } from "../../engine/card.ts";
import { legalMoves, type Move, type Position, playLegal, type Replay, scoreOf } from "../../engine/position.ts";
import { Search } from "../../engine/solver/search.ts";
import { finish } from "../../kernel/finish.ts";
import { at, range } from "../../kernel/lists.ts";
import { createRandom, type Stream } from "../../kernel/random.ts";
import { isRefusal, type Refusal, refuse } from "../../kernel/refusal.ts";
import type { Fighter } from "../../systems/cards/catalogue.ts";
import { dealRuleset, withFormat } from "../../systems/formats/deal.ts";
import type { PuzzleFormat } from "./format.ts";
import { POOL } from "./pool.ts";
import { type PuzzleDeal, playAtRandom } from "./random-play.ts";
import { gradeOf } from "./week.ts";

export const WINNING_SCORE = 6;
const WON_TIE = 5.5;
/** For all of a day's deals together. Reaching it is a refusal and never another puzzle, so a faster solver changes none. */
export const PUZZLE_NODE_LIMIT = 2_000_000;

export interface Puzzle {
  day: number;
  /** The `key` of its terms. */
  formatKey?: string;
  /** The game that leads to the position. Side 0 is to move. */
  setup: Replay<Fighter>;
  answer: Move;
  /** What making it cost. */
  nodes: number;
}

export function sameMove(one: Move, other: Move): boolean {
  return one.hand === other.hand && one.cell === other.cell;
}

/** Ten different cards, played at random until `empty` squares are left. */
function deal(stream: Stream, empty: number, puzzleFormat?: PuzzleFormat): PuzzleDeal {
  const left = [...POOL];
  const draw = (): Fighter[] => range(DECK_SIZE).flatMap(() => left.splice(stream.below(left.length), 1));
  const dealt = (hand: Fighter[]): Fighter[] =>
    puzzleFormat ? withFormat(puzzleFormat, puzzleFormat.format, hand) : hand;
  const hands = [dealt(draw()), dealt(draw())] as const;
  const ruleset = puzzleFormat && dealRuleset(puzzleFormat.format, hands, stream);
  return playAtRandom(hands, ruleset, empty, stream);
}

/** `quiet` moves are those that at least `lures` others outgain at once. The rest are `loud`. */
function sortMoves(position: Position, lures: number): { loud: Move[]; quiet: Move[] } {
  const moves = legalMoves(position);
  const scores = moves.map((move) => scoreOf(playLegal(position, move).after, 0));
  const quiet = moves.filter((_, index) => scores.filter((score) => score > at(scores, index)).length >= lures);
  return { loud: moves.filter((move) => !quiet.includes(move)), quiet };
}

/** `makePuzzle`, with a pause before each deal. */
export function* makePuzzleInSteps(
  day: number,
  puzzleFormat?: PuzzleFormat,
  nodeLimit = PUZZLE_NODE_LIMIT,
): Generator<void, Puzzle | Refusal> {
  const { empty, lures } = gradeOf(day);
  const stream = createRandom("daily puzzle")(String(day));
  const leastWin = puzzleFormat && puzzleFormat.format.tieBreak !== "draw" ? WON_TIE : WINNING_SCORE;
  for (let nodes = 0; ; ) {
    yield;
    const { setup, position } = deal(stream, empty, puzzleFormat);
    // A Time Warp may have given the turn away, and a player who is ahead seldom has only one way to win.
    if (position.turn !== 0 || scoreOf(position, 0) >= WINNING_SCORE) continue;
    const { loud, quiet } = sortMoves(position, lures);
    if (quiet.length === 0) continue;

    const search = new Search(position, { nodeLimit: nodeLimit - nodes });
    const wins = (move: Move): boolean => search.reachesWith(move, leastWin);
    const [answer, second] = loud.some(wins) ? [] : quiet.filter(wins);
    if (search.exhausted) return refuse("puzzle_not_made");
    nodes += search.nodes;
    if (answer && !second) return { day, ...(puzzleFormat && { formatKey: puzzleFormat.key }), setup, answer, nodes };
  }
}

/** The first of the day's deals that meets its grade. The solver only says which moves win, so its order plays no part. */
export function makePuzzle(day: number, puzzleFormat?: PuzzleFormat, nodeLimit?: number): Puzzle | Refusal {
  return finish(makePuzzleInSteps(day, puzzleFormat, nodeLimit));
}

let latest: Puzzle | undefined;

/** Spares a guest's host from making again, on the page's thread, what a worker has made. */
export function rememberPuzzle(puzzle: Puzzle): void {
  latest = puzzle;
}

/** `makePuzzle`, once for everyone who answers on the same day. */
export function puzzleOf(day: number, puzzleFormat?: PuzzleFormat): Puzzle | Refusal {
  const puzzle = latest?.day === day && latest.formatKey === puzzleFormat?.key ? latest : makePuzzle(day, puzzleFormat);
  if (!isRefusal(puzzle)) rememberPuzzle(puzzle);
  return puzzle;
}
