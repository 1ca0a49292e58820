import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CORNERS, type Piece } from "../../../lib/game/engine/board.ts";
import { ABILITIES, type Stats } from "../../../lib/game/engine/card.ts";
import {
  isOver,
  legalMoves,
  type Move,
  openingPosition,
  type Position,
  playLegal,
  positionAfter,
  scoreOf,
} from "../../../lib/game/engine/position.ts";
import { stanceMoves } from "../../../lib/game/engine/stances.ts";
import { at, range } from "../../../lib/game/kernel/lists.ts";

const side = fc.integer({ min: 1, max: 12 });
const ability = fc.record({ type: fc.constantFrom(...ABILITIES), value: fc.integer({ min: 1, max: 3 }) });
const piece = fc.record({ stats: fc.tuple(side, side, side, side), ability }, { requiredKeys: ["stats"] });
const hand = fc.array(piece, { minLength: 5, maxLength: 5 });
const games = fc.record({
  hands: fc.tuple(hand, hand),
  first: fc.constantFrom(0, 1),
  picks: fc.array(fc.nat(), { minLength: 9, maxLength: 9 }),
});

const plain = (...stats: Stats): Piece => ({ stats });
const five = (card: Piece) => range(5).map(() => card);

test("scores sum to 10 after every move, nine moves fill the board, and a replay gives the same position", () => {
  fc.assert(
    fc.property(games, ({ hands, first, picks }) => {
      let position = openingPosition(hands, first);
      const moves: Move[] = [];
      for (const pick of picks) {
        const options = legalMoves(position);
        const untouched = structuredClone(position);
        const { after, move } = playLegal(position, at(options, pick % options.length));
        expect(position).toEqual(untouched);
        expect(scoreOf(after, 0) + scoreOf(after, 1)).toBe(10);
        moves.push(move);
        position = after;
      }
      expect(isOver(position)).toBe(true);
      expect(positionAfter(JSON.parse(JSON.stringify({ hands, first, moves })))).toEqual(position);
    }),
    { numRuns: 500 },
  );
});

describe("TIME_WARP", () => {
  const warp: Piece = { stats: [1, 1, 1, 1], ability: { type: "TIME_WARP", value: 1 } };
  const weak = five(plain(1, 1, 1, 1));

  function movers(hands: Position["hands"]) {
    let position = openingPosition(hands, 0);
    return range(9)
      .map(() => {
        const ply = playLegal(position, at(legalMoves(position), 0));
        position = ply.after;
        return ply.mover;
      })
      .join("");
  }

  test("skips the other side's next turn, and a side with no cards passes", () => {
    expect(movers([weak, weak])).toBe("010101010");
    expect(movers([weak.with(0, warp), weak])).toBe("001010101");
    expect(movers([weak, weak.with(0, warp)])).toBe("011010101");
    expect(movers([five(warp), weak])).toBe("000001111");
  });
});

describe("stances", () => {
  const hands: Position["hands"] = [[plain(1, 1, 1, 9), plain(1, 8, 8, 1), null, null, null], five(plain(5, 5, 5, 5))];
  const board = range(9).map((cell) => (cell === 3 ? { ...plain(9, 2, 9, 9), owner: 1 as const } : null));
  const position: Position = { board, hands, turn: 0 };

  test("Aggressive takes the flip whatever it leaves open", () => {
    expect(stanceMoves(position, "aggressive")).toEqual([{ hand: 0, cell: 4 }]);
  });

  test("Balanced turns down a flip that opens three weak sides", () => {
    expect(stanceMoves(position, "balanced")).toContainEqual({ hand: 1, cell: 0 });
    expect(stanceMoves(position, "balanced")).not.toContainEqual({ hand: 0, cell: 4 });
  });

  test("Defensive takes the corner where its strong sides face the open cells", () => {
    const moves = stanceMoves(openingPosition(hands, 0), "defensive");
    expect(moves).toEqual([{ hand: 1, cell: 0 }]);
    for (const { cell } of stanceMoves(position, "defensive")) expect(CORNERS).toContain(cell);
  });
});
