import { finish } from "../../kernel/finish.ts";
import { at, range } from "../../kernel/lists.ts";
import { isRefusal, type Refusal, refuse } from "../../kernel/refusal.ts";
import { emptyCells } from "../board.ts";
import { legalMoves, type Move, type Position, scoreOf } from "../position.ts";
import { CLASSIC } from "../ruleset.ts";
import type { SearchOptions } from "./search.ts";
import { Search } from "./search.ts";

export interface SolveOptions extends Omit<SearchOptions, "pauses"> {
  /** Tells only a win from a draw or a loss, which is quicker. `value` is then the least score of that outcome. */
  outcomeOnly?: boolean;
}

export interface ValuedMove {
  move: Move;
  /** The mover's `finalScore` after this move, under best play by both sides. */
  value: number;
}

export type Solution = ValuedMove & { nodes: number };
export type Unsolved = Refusal<"no_move" | "too_few_cards" | "search_limit">;

/** Work that pauses now and then, giving the nodes so far, so that its host can see to other things. */
export type Steps<Result> = Generator<number, Result | Unsolved>;

/** The final scores that a search may have to tell apart, from the lowest. A tie-break splits the level one in two. */
function possibleScores(position: Position, { outcomeOnly }: SolveOptions): number[] {
  const points = scoreOf(position, 0) + scoreOf(position, 1);
  const isBroken = (position.ruleset ?? CLASSIC).tieBreak !== "draw";
  // A level score needs an even number of cards, so an odd number stays in hand and the tie-break always decides.
  const scores = range(points + 1).flatMap((score) =>
    isBroken && 2 * score === points ? [score - 0.5, score + 0.5] : score,
  );
  const outcomeOf = (score = -1): number => Math.sign(2 * score - points);
  return scores.filter(
    (score, index) => !outcomeOnly || index === 0 || outcomeOf(score) > outcomeOf(scores[index - 1]),
  );
}

/** The best of `moves`, found by stepping the target up or down from `guess`. */
function* bestOf(search: Search, scores: number[], moves: readonly Move[], guess: number): Steps<ValuedMove> {
  const first = Math.max(
    scores.findLastIndex((score) => score <= guess),
    Math.min(scores.length - 1, 1),
  );
  for (let start = first; ; start--) {
    let best: ValuedMove | undefined;
    let target = start;
    for (const move of moves) {
      for (; target < scores.length; target++) {
        const reached = search.reachesWith(move, at(scores, target));
        if (search.exhausted) return refuse("search_limit");
        yield search.nodes;
        if (!reached) break;
        best = { move, value: at(scores, target) };
        // Every move has already failed one step higher.
        if (start < first) return best;
      }
    }
    if (best) return best;
  }
}

function faultOf(position: Position): Unsolved | undefined {
  if (legalMoves(position).length === 0) return refuse("no_move");
  const cards = position.hands.flat().filter(Boolean).length;
  const cells = emptyCells(position.board).length;
  return cards < cells ? refuse("too_few_cards", { cards, cells }) : undefined;
}

function* solving(position: Position, options: SolveOptions & SearchOptions): Steps<Solution> {
  const fault = faultOf(position);
  if (fault) return fault;
  const search = new Search(position, options);
  const guess = scoreOf(position, position.turn);
  const best = yield* bestOf(search, possibleScores(position, options), search.candidates(), guess);
  return isRefusal(best) ? best : { ...best, nodes: search.nodes };
}

/** `solve`, with pauses. They change neither the answer nor the node count. */
export function solveInSteps(position: Position, options: SolveOptions = {}): Steps<Solution> {
  return solving(position, { ...options, pauses: true });
}

/** A best move and its value. The same position always gives the same move and the same node count. */
export function solve(position: Position, options: SolveOptions = {}): Solution | Unsolved {
  return finish(solving(position, options));
}

/** The value of every legal move, in the order of `legalMoves`. */
export function valueMoves(
  position: Position,
  options: SolveOptions = {},
): { moves: ValuedMove[]; nodes: number } | Unsolved {
  const fault = faultOf(position);
  if (fault) return fault;
  const [search, scores] = [new Search(position, options), possibleScores(position, options)];
  const moves: ValuedMove[] = [];
  for (const move of legalMoves(position)) {
    const valued = finish(bestOf(search, scores, [move], moves.at(-1)?.value ?? scoreOf(position, position.turn)));
    if (isRefusal(valued)) return valued;
    moves.push(valued);
  }
  return { moves, nodes: search.nodes };
}
