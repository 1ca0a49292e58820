import { describe, expect, test } from "vitest";
import { CELLS, type Piece, type Placed } from "../../../lib/game/engine/board.ts";
import type { Stats } from "../../../lib/game/engine/card.ts";
import { finalScore, outcomeFor } from "../../../lib/game/engine/position.ts";
import { resolveMove } from "../../../lib/game/engine/resolve.ts";
import { CLASSIC, type Ruleset, type TraitEffect } from "../../../lib/game/engine/ruleset.ts";
import { must } from "../../support/game.ts";

const all = (side: number): Stats => [side, side, side, side];
const mine = (stats: Stats, more: Partial<Piece> = {}): Placed => ({ stats, owner: 0, ...more });
const theirs = (stats: Stats, more: Partial<Piece> = {}): Placed => ({ stats, owner: 1, ...more });
const able = (type: "SHIELD" | "WALL" | "IMMUNITY" | "OMNIBOOST" | "COUNTER") => ({ ability: { type, value: 1 } });
const gifted = (effect: TraitEffect, amount = 1) => ({ trait: [{ effect, amount }] });

function play(cards: Record<number, Placed>, card: Placed, cell: number, rules: Partial<Ruleset> = {}) {
  const { flips, board } = must(
    resolveMove(
      CELLS.map((each) => cards[each] ?? null),
      card,
      cell,
      { ...CLASSIC, ...rules },
    ),
  );
  return { flips: flips.map(({ cell, kind, rule }) => `${cell} ${rule ?? kind}`), board };
}

describe("Same", () => {
  const same = { special: ["same" as const] };

  test("needs two equal neighbours, of either side, and flips the enemy's", () => {
    expect(play({ 1: theirs(all(5)) }, mine(all(5)), 4, same).flips).toEqual([]);
    expect(play({ 1: theirs(all(5)), 3: mine(all(5)) }, mine(all(5)), 4, same).flips).toEqual(["1 same"]);
    expect(play({ 1: theirs(all(5)), 3: mine(all(5)) }, mine(all(5)), 4).flips).toEqual([]);
  });

  test.each(["SHIELD", "WALL", "IMMUNITY", "COUNTER"] as const)("passes %s, and starts a combo", (type) => {
    const cards = { 0: theirs(all(4)), 1: theirs(all(5), able(type)), 5: theirs(all(5)) };
    expect(play(cards, mine(all(5)), 4, same).flips).toEqual(["1 same", "5 same", "0 combo"]);
  });

  test("never happens inside a combo", () => {
    const cards = { 0: theirs(all(5)), 1: theirs(all(5)), 2: theirs(all(5)) };
    expect(play(cards, mine(all(6)), 4, same).flips).toEqual(["1 direct"]);
  });

  test("compares printed numbers, also after a boost", () => {
    const cards = { 1: theirs(all(9), { printed: all(5) }), 3: mine(all(5)) };
    const { flips, board } = play(cards, mine(all(5), able("OMNIBOOST")), 4, same);
    expect(flips).toEqual(["1 same"]);
    expect(board[3]).toMatchObject({ stats: all(6), printed: all(5) });
  });

  test("is a card's own if its trait gives it", () => {
    const cards = { 1: theirs(all(5)), 3: theirs(all(5)) };
    expect(play(cards, mine(all(5), gifted("same")), 4).flips).toEqual(["1 same", "3 same"]);
  });
});

test("Plus flips the enemy's among neighbours with one sum, and two sums can match at once", () => {
  const plus = { special: ["plus" as const] };
  const cards = { 1: theirs(all(9)), 5: mine(all(8)), 7: theirs(all(9)), 3: theirs(all(8)) };
  expect(play(cards, mine([1, 2, 3, 3]), 4, plus).flips).toEqual(["1 plus"]);
  expect(play(cards, mine([1, 2, 3, 4]), 4, plus).flips).toEqual(["1 plus", "7 plus", "3 plus"]);
});

test("Fallen Ace lets a printed 1 beat a printed 10, directly or in a combo, but not a WALL or an IMMUNITY", () => {
  const ace = { special: ["fallenAce" as const] };
  expect(play({ 1: theirs(all(10), able("SHIELD")) }, mine(all(1)), 4, ace).flips).toEqual(["1 fallenAce"]);
  expect(play({ 1: theirs(all(1)) }, mine(all(10)), 4, ace).flips).toEqual(["1 direct"]);
  expect(play({ 1: theirs(all(10), { printed: all(9) }) }, mine(all(1)), 4, ace).flips).toEqual([]);
  expect(play({ 1: theirs(all(10), able("WALL")) }, mine(all(1)), 4, ace).flips).toEqual([]);
  const chain = { 1: theirs(all(1)), 0: theirs(all(10)), 2: theirs(all(10), able("IMMUNITY")) };
  expect(play(chain, mine(all(2)), 4, ace).flips).toEqual(["1 direct", "0 fallenAce"]);
});

test("a tile adds 1 to a card of its faction, and takes 1 from any other", () => {
  const tiles = [{ cell: 4, element: "fire" as const }];
  const statsOf = (element: "fire" | "air", cell: number) =>
    play({}, mine(all(5), { element }), cell, { tiles }).board[cell]?.stats;
  expect([statsOf("fire", 4), statsOf("air", 4), statsOf("air", 0)]).toEqual([all(6), all(4), all(5)]);
});

describe("a trait", () => {
  test.each([
    ["onEdge", [1, 3, 5, 7]],
    ["inCorner", [0, 2, 6, 8]],
    ["inCentre", [4]],
  ] as const)("%s raises a card on its squares", (effect, cells) => {
    expect(CELLS.filter((cell) => play({}, mine(all(5), gifted(effect, 2)), cell).board[cell]?.stats[0] === 7)).toEqual(
      cells,
    );
  });

  test("of attack counts in a direct attack only, and one of defence against both", () => {
    const cards = { 1: theirs(all(5), gifted("attack")), 0: theirs(all(5)), 2: theirs(all(4), gifted("defence")) };
    expect(play(cards, mine(all(5), gifted("attack")), 4).flips).toEqual(["1 direct"]);
    expect(play({ 1: theirs(all(5), gifted("defence")) }, mine(all(6), gifted("PIERCE")), 4).flips).toEqual([]);
  });

  test("gives an ability beside the card's own", () => {
    expect(play({ 1: theirs(all(1), { ...able("WALL"), ...gifted("COUNTER") }) }, mine(all(9)), 4).flips).toEqual([
      "4 counter",
    ]);
  });
});

test.each([
  // Side 0 has four squares and the last card in hand, or five squares and none.
  ["edges", [1, 3, 5, 0], 5.5],
  ["edges", [1, 0, 2, 4], 4.5],
  ["edges", [1, 3, 0, 2], 5.5],
  ["edges", [1, 3, 0, 2, 4], 4.5],
  ["edges", [1, 3, 5, 2, 4], 5.5],
  ["hand", [0, 2, 4, 6], 5.5],
  ["hand", [1, 3, 5, 7, 4], 4.5],
  ["draw", [1, 3, 5, 7], 5],
] as const)("at 5-5 with the tie-break %s, the side on %j ends with %d", (tieBreak, cells, score) => {
  const board = CELLS.map((cell) => (cells.some((own) => own === cell) ? mine : theirs)(all(1)));
  const spare = [{ stats: all(1) }];
  const end = {
    board,
    hands: cells.length === 4 ? [spare, []] : [[], spare],
    turn: 0,
    ruleset: { ...CLASSIC, tieBreak },
  } as const;
  expect([finalScore(end, 0), finalScore(end, 1)]).toEqual([score, 10 - score]);
  expect(outcomeFor(end, 0)).toBe(score > 5 ? "win" : score < 5 ? "loss" : "draw");
});
