import { range } from "../../kernel/lists.ts";
import { isRefusal, type Refusal, refuse } from "../../kernel/refusal.ts";
import { CELLS, emptyCells } from "../board.ts";
import { legalMoves, type Move, type Position, scoreOf } from "../position.ts";
import { maskOf, sizeOf } from "./masks.ts";
import { cardOf, cellOf, NO_MOVE } from "./ordering.ts";
import { HAND_SIZE } from "./roster.ts";
import { Search } from "./search.ts";

export interface SolveOptions {
  /** `false` turns chains off. */
  combo?: boolean;
  /** The most positions to visit. Unlimited if absent. */
  nodeLimit?: number;
}

export interface ValuedMove {
  move: Move;
  /** The mover's final score after this move, under best play by both sides. */
  value: number;
}

export type Solution = ValuedMove & { nodes: number };
export type Unsolved = Refusal<"no_move" | "too_few_cards" | "search_limit">;

/** Work that pauses now and then, giving the nodes so far, so that its host can see to other things. */
export type Steps<Result> = Generator<number, Result | Unsolved>;

/** The position at the top of a search. */
class Root {
  readonly search: Search;
  /** The mover's score as it stands, which is the first guess at the final one. */
  readonly score: number;
  private readonly mine: number;

  constructor(
    private readonly position: Position,
    { combo = true, nodeLimit = Infinity }: SolveOptions,
  ) {
    this.search = new Search(position, combo, nodeLimit);
    this.score = scoreOf(position, position.turn);
    this.mine = maskOf(CELLS.filter((cell) => position.board[cell]?.owner === position.turn));
  }

  /** The likeliest first, and only one of any identical cards. */
  candidates(): Move[] {
    const { search } = this;
    const count = search.order.list(this.position.turn, search.enemiesOf(this.mine), NO_MOVE);
    return range(count)
      .map((taken) => search.order.take(sizeOf(search.layout.empty), count - taken))
      .map((move) => ({ hand: cardOf(move) % HAND_SIZE, cell: cellOf(move) }));
  }

  reaches({ hand, cell }: Move, target: number): boolean {
    const { turn } = this.position;
    return this.search.reachesBy(turn * HAND_SIZE + hand, cell, turn, this.mine, target);
  }

  /** The best of `moves`, found by stepping the target up or down from `guess`. */
  *best(moves: readonly Move[], guess: number): Steps<ValuedMove> {
    for (let start = guess; ; start--) {
      let best: ValuedMove | undefined;
      for (const move of moves) {
        for (;;) {
          const target = best ? best.value + 1 : start;
          const reached = this.reaches(move, target);
          if (this.search.exhausted) return refuse("search_limit");
          yield this.search.nodes;
          if (!reached) break;
          best = { move, value: target };
          // Every move has already failed one point higher.
          if (start < guess) return best;
        }
      }
      if (best) return best;
    }
  }
}

function faultOf(position: Position): Unsolved | undefined {
  if (legalMoves(position).length === 0) return refuse("no_move");
  const cards = position.hands.flat().filter(Boolean).length;
  const cells = emptyCells(position.board).length;
  return cards < cells ? refuse("too_few_cards", { cards, cells }) : undefined;
}

function finish<Result>(steps: Steps<Result>): Result | Unsolved {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** `solve`, with pauses. They change neither the answer nor the node count. */
export function* solveInSteps(position: Position, options: SolveOptions = {}): Steps<Solution> {
  const fault = faultOf(position);
  if (fault) return fault;
  const root = new Root(position, options);
  const best = yield* root.best(root.candidates(), root.score);
  return isRefusal(best) ? best : { ...best, nodes: root.search.nodes };
}

/** A best move and its value. The same position always gives the same move and the same node count. */
export function solve(position: Position, options: SolveOptions = {}): Solution | Unsolved {
  return finish(solveInSteps(position, options));
}

/** The value of every legal move, in the order of `legalMoves`. */
export function valueMoves(
  position: Position,
  options: SolveOptions = {},
): { moves: ValuedMove[]; nodes: number } | Unsolved {
  const fault = faultOf(position);
  if (fault) return fault;
  const root = new Root(position, options);
  const moves: ValuedMove[] = [];
  for (const move of legalMoves(position)) {
    const valued = finish(root.best([move], moves.at(-1)?.value ?? root.score));
    if (isRefusal(valued)) return valued;
    moves.push(valued);
  }
  return { moves, nodes: root.search.nodes };
}
