import { describe, expect, test } from "vitest";
import { CELLS, type Piece } from "../../../lib/game/engine/board.ts";
import { legalMoves, openingPosition, type Position, playLegal } from "../../../lib/game/engine/position.ts";
import { solve, solveInSteps, valueMoves } from "../../../lib/game/engine/solver/solve.ts";
import { range } from "../../../lib/game/kernel/lists.ts";
import { createRandom, type Stream } from "../../../lib/game/kernel/random.ts";
import { orThrow } from "../../../lib/server/http/problem.ts";
import {
  ANY_ABILITY,
  after,
  afterRandomMoves,
  bruteForce,
  type Mix,
  plainAlphaBeta,
  randomDeal,
  randomPiece,
} from "../../../scripts/harness/solving.ts";

const random = createRandom("solver");

const MIXES: Mix[] = [
  { highest: 10, abilities: ANY_ABILITY },
  { highest: 999, abilities: ANY_ABILITY },
  // Ties, and identical cards.
  { highest: 2, abilities: [undefined, undefined, "COUNTER", "SHIELD"] },
  // The same cards on the same cells, reached with other boosts or on the other side's turn.
  { highest: 4, abilities: ["OMNIBOOST", "OMNIBOOST", "TIME_WARP"] },
  { highest: 6, abilities: ["COUNTER", "WALL", "IMMUNITY", "PIERCE", "TIME_WARP"] },
];

const played = (stream: Stream, plies: number) =>
  afterRandomMoves(stream, randomDeal(stream, stream.pick(MIXES)), plies);

const late = (stream: Stream, emptyCount: number) => played(stream, 9 - emptyCount);

/** Any owners, and hands of any sizes that can fill the board. */
function handMade(stream: Stream, emptyCount: number, mix = stream.pick(MIXES)): Position {
  const empty = new Set<number>();
  while (empty.size < emptyCount) empty.add(stream.below(9));
  const owner = () => stream.pick([0, 1] as const);
  const board = CELLS.map((cell) => (empty.has(cell) ? null : { ...randomPiece(stream, mix), owner: owner() }));
  const hand = (size: number) => range(size).map(() => randomPiece(stream, mix));
  const movers = hand(1 + stream.below(5));
  const others = hand(Math.max(emptyCount - movers.length, stream.below(6)));
  const turn = owner();
  return { board, hands: turn === 0 ? [movers, others] : [others, movers], turn };
}

function expectAgreement(position: Position, combo: boolean, outcomeOf: (next: Position) => number) {
  const expected = legalMoves(position).map((move) => ({ move, value: outcomeOf(after(position, move, combo)) }));
  const { move, value } = orThrow(solve(position, { combo }));
  const message = JSON.stringify({ ...position, combo });
  expect(orThrow(valueMoves(position, { combo })).moves, message).toEqual(expected);
  expect(value, message).toBe(Math.max(...expected.map((each) => each.value)));
  expect(expected, message).toContainEqual({ move, value });
}

describe("the solver agrees with the engine on every move's value, and picks a best one", { tags: "long" }, () => {
  test.each([
    { source: "played", make: late, cells: 1, runs: 200 },
    { source: "played", make: late, cells: 2, runs: 400 },
    { source: "played", make: late, cells: 3, runs: 1000 },
    { source: "played", make: late, cells: 4, runs: 100 },
    { source: "hand-made", make: handMade, cells: 2, runs: 300 },
    { source: "hand-made", make: handMade, cells: 3, runs: 150 },
    { source: "hand-made", make: handMade, cells: 4, runs: 30 },
  ])("by brute force: $runs $source positions with $cells empty cells", ({ source, make, cells, runs }) => {
    const stream = random(`${source} ${cells}`);
    for (const run of range(runs)) {
      const [position, combo] = [make(stream, cells), run % 4 > 0];
      expectAgreement(position, combo, (next) => bruteForce(next, position.turn, combo));
    }
  });

  test("by brute force: 4 empty cells, and no combo, Counter or Time Warp", () => {
    const stream = random("bounds");
    const mix: Mix = { highest: 6, abilities: [undefined, undefined, "OMNIBOOST", "SHIELD", "WALL", "PIERCE"] };
    for (const run of range(100)) {
      const position = run % 5 > 0 ? afterRandomMoves(stream, randomDeal(stream, mix), 5) : handMade(stream, 4, mix);
      expectAgreement(position, false, (next) => bruteForce(next, position.turn, false));
    }
  });

  test.each([
    { plies: 4, runs: 40 },
    { plies: 3, runs: 6 },
  ])("by alpha-beta: $runs positions $plies moves in", ({ plies, runs }) => {
    const stream = random(`early ${plies}`);
    for (const position of range(runs).map(() => played(stream, plies))) {
      expectAgreement(position, true, (next) => plainAlphaBeta(next, position.turn).value);
    }
  });
});

test("two moves in, where the table is at work, the value is alpha-beta's", { tags: "long" }, () => {
  const stream = random("two moves in");
  for (const mix of MIXES) {
    const position = afterRandomMoves(stream, randomDeal(stream, mix), 2);
    expect(orThrow(solve(position)).value).toBe(plainAlphaBeta(position, position.turn).value);
  }
});

test("from an empty board, the value holds along the line of best moves to the final score", { tags: "long" }, () => {
  const stream = random("whole games");
  for (const mix of MIXES.slice(2)) {
    let position = randomDeal(stream, mix);
    const values = range(9).map(() => {
      const { turn } = position;
      const { move, value } = orThrow(solve(position));
      position = playLegal(position, move).after;
      return turn === 0 ? value : 10 - value;
    });
    expect(values).toEqual(range(9).map(() => bruteForce(position, 0, true)));
  }
});

test("the answer and the node count do not depend on what was solved before", () => {
  const stream = random("repeat");
  const positions = range(10).map(() => played(stream, 2));
  const answers = positions.map((position) => solve(position));
  expect(positions.toReversed().map((position) => solve(position))).toEqual(answers.toReversed());
});

test("searches that take turns find what each finds alone", () => {
  const stream = random("turns");
  const positions = range(4).map(() => played(stream, 2));
  const searches = positions.map((position) => solveInSteps(position));
  const answers = new Map();
  while (answers.size < searches.length) {
    for (const search of searches.filter((each) => !answers.has(each))) {
      const step = search.next();
      if (step.done) answers.set(search, step.value);
      solve(late(stream, 3));
    }
  }
  expect(searches.map((search) => answers.get(search))).toEqual(positions.map((position) => solve(position)));
});

test("a node limit gives the whole answer or none", () => {
  const stream = random("limit");
  for (const position of range(20).map(() => played(stream, 3))) {
    for (const ask of [solve, valueMoves]) {
      const full = orThrow<{ nodes: number }>(ask(position));
      expect(ask(position, { nodeLimit: full.nodes })).toEqual(full);
      for (const nodeLimit of [0, stream.below(full.nodes), full.nodes - 1]) {
        expect(ask(position, { nodeLimit })).toMatchObject({ code: "search_limit" });
      }
    }
  }
});

test("a position with no move, or no end, is refused", () => {
  const card: Piece = { stats: [1, 1, 1, 1] };
  for (const ask of [solve, valueMoves]) {
    expect(ask(played(random("over"), 9))).toMatchObject({ code: "no_move" });
    expect(ask(openingPosition([[null], [card]], 0))).toMatchObject({ code: "no_move" });
    expect(ask(openingPosition([[card], [card]], 0))).toMatchObject({
      code: "too_few_cards",
      params: { cards: 2, cells: 9 },
    });
  }
});
