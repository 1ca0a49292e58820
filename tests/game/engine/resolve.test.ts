import { describe, expect, test } from "vitest";
import { CELLS, type Owner, type Placed } from "../../../lib/game/engine/board.ts";
import type { AbilityType, Stats } from "../../../lib/game/engine/card.ts";
import { resolveMove } from "../../../lib/game/engine/resolve.ts";
import { must } from "../../support/game.ts";

const card =
  (owner: Owner) =>
  (sides: number | Stats, type?: AbilityType, value = 1): Placed => ({
    owner,
    stats: typeof sides === "number" ? [sides, sides, sides, sides] : sides,
    ...(type && { ability: { type, value } }),
  });
const [mine, theirs] = [card(0), card(1)];

function resolve(cards: Record<number, Placed>, placed: Placed, cell: number) {
  return must(
    resolveMove(
      CELLS.map((index) => cards[index] ?? null),
      placed,
      cell,
    ),
  );
}

/** The flips in order, as `kind:cell`. */
const flips = (...move: Parameters<typeof resolve>) =>
  resolve(...move).flips.map(({ kind, cell }) => `${kind}:${cell}`);

describe("the direct attack", () => {
  test("compares facing sides, and a tie flips nothing", () => {
    const around = {
      1: theirs([9, 9, 1, 9]),
      5: theirs([9, 9, 9, 2]),
      7: theirs([3, 9, 9, 9]),
      3: theirs([9, 4, 9, 9]),
    };
    expect(flips(around, mine([2, 3, 4, 5]), 4)).toEqual(["direct:1", "direct:5", "direct:7", "direct:3"]);
    expect(flips(around, mine([1, 2, 3, 4]), 4)).toEqual([]);
  });

  test("does not wrap round an edge or touch an ally", () => {
    expect(flips({ 3: theirs(1), 1: mine(1) }, mine(9), 2)).toEqual([]);
    expect(flips({ 2: theirs(1) }, mine(9), 3)).toEqual([]);
  });

  test("is refused on a taken or missing cell", () => {
    const board = CELLS.map((cell) => (cell === 0 ? mine(1) : null));
    for (const cell of [0, 9, -1]) expect(resolveMove(board, mine(1), cell)).toMatchObject({ code: "illegal_move" });
  });
});

describe("the combo", () => {
  test("runs breadth first", () => {
    const board = { 1: theirs(5), 2: theirs(4), 5: theirs(3), 3: theirs(5), 6: theirs(4) };
    expect(flips(board, mine(9), 0)).toEqual(["direct:1", "direct:3", "combo:2", "combo:6", "combo:5"]);
  });

  test("takes a card that resisted another attacker, once", () => {
    expect(flips({ 1: theirs(2), 3: theirs(6), 4: theirs(5) }, mine(9), 0)).toEqual([
      "direct:1",
      "direct:3",
      "combo:4",
    ]);
    expect(flips({ 1: theirs(6), 3: theirs(6), 4: theirs(5) }, mine(9), 0)).toEqual([
      "direct:1",
      "direct:3",
      "combo:4",
    ]);
  });
});

describe("abilities", () => {
  test("SHIELD adds its value in defence only", () => {
    expect(flips({ 1: theirs(4, "SHIELD", 2) }, mine(6), 0)).toEqual([]);
    expect(flips({ 1: theirs(4, "SHIELD", 2) }, mine(7), 0)).toEqual(["direct:1"]);
    expect(flips({ 1: theirs(5), 2: theirs(4, "SHIELD") }, mine(9), 0)).toEqual(["direct:1"]);
    expect(flips({ 1: theirs(4) }, mine(4, "SHIELD"), 0)).toEqual([]);
  });

  test("WALL stops a direct attack, but not a combo or a counter", () => {
    expect(flips({ 1: theirs(1, "WALL") }, mine(9), 0)).toEqual([]);
    expect(flips({ 1: theirs(5), 2: theirs(1, "WALL") }, mine(9), 0)).toEqual(["direct:1", "combo:2"]);
    expect(flips({ 1: theirs(5, "COUNTER") }, mine(1, "WALL"), 0)).toEqual(["counter:0"]);
  });

  test("IMMUNITY stops a combo and a counter, but not a direct attack", () => {
    expect(flips({ 1: theirs(1, "IMMUNITY") }, mine(9), 0)).toEqual(["direct:1"]);
    expect(flips({ 1: theirs(5, "PIERCE"), 2: theirs(1, "IMMUNITY") }, mine(9), 0)).toEqual(["direct:1"]);
    expect(flips({ 1: theirs(5, "COUNTER") }, mine(1, "IMMUNITY"), 0)).toEqual([]);
  });

  test("PIERCE ignores SHIELD and WALL, in a combo too, but still needs the higher number", () => {
    expect(flips({ 1: theirs(4, "SHIELD"), 3: theirs(4, "WALL") }, mine(5, "PIERCE"), 0)).toEqual([
      "direct:1",
      "direct:3",
    ]);
    expect(flips({ 1: theirs(5, "PIERCE"), 2: theirs(4, "SHIELD") }, mine(9), 0)).toEqual(["direct:1", "combo:2"]);
    expect(flips({ 1: theirs(5, "WALL") }, mine(5, "PIERCE"), 0)).toEqual([]);
  });

  test("COUNTER takes the placed card, whose captures stand and which starts no combo", () => {
    const board = { 1: theirs(5, "COUNTER"), 7: theirs(1), 3: mine(1) };
    expect(flips(board, mine(5), 4)).toEqual(["direct:7", "counter:4"]);
    expect(
      resolve(board, mine(5), 4)
        .board.map((placed) => placed?.owner ?? "-")
        .join(""),
    ).toBe("-1-01--0-");
  });

  test("two COUNTERs take the card once, and one that fell to the combo takes nothing", () => {
    expect(flips({ 1: theirs(9, "COUNTER"), 3: theirs(9, "COUNTER") }, mine(1), 0)).toEqual(["counter:0"]);
    const board = { 1: theirs([1, 1, 1, 9], "COUNTER"), 3: theirs([1, 5, 1, 1]), 4: theirs([5, 1, 1, 1]) };
    expect(flips(board, mine(5), 0)).toEqual(["direct:3", "combo:4", "combo:1"]);
  });

  test("OMNIBOOST raises every ally and itself before the attack, and not what it then captures", () => {
    const { board } = resolve({ 1: theirs(5), 8: mine(10) }, mine(5, "OMNIBOOST"), 0);
    expect([board[0], board[1], board[8]]).toEqual([mine(6, "OMNIBOOST"), mine(5), mine(11)]);
  });
});
