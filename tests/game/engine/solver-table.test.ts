import { expect, test } from "vitest";
import { CELLS } from "../../../lib/game/engine/board.ts";
import { legalMoves, type Position, playLegal } from "../../../lib/game/engine/position.ts";
import { Layout } from "../../../lib/game/engine/solver/layout.ts";
import { maskOf } from "../../../lib/game/engine/solver/masks.ts";
import { HAND_SIZE, rosterOf } from "../../../lib/game/engine/solver/roster.ts";
import { TranspositionTable } from "../../../lib/game/engine/solver/table.ts";
import { range } from "../../../lib/game/kernel/lists.ts";
import { createRandom } from "../../../lib/game/kernel/random.ts";
import { randomDeal } from "../../../scripts/harness/solving.ts";

/** A false hit seldom changes a value, so this looks at the hits themselves. */
test("the table takes two positions for one only if the engine does, whatever the boosts and skips", () => {
  const stream = createRandom("solver table")("deals");
  let hits = 0;
  for (const _ of range(8)) {
    const start = randomDeal(stream, { highest: 6, abilities: ["OMNIBOOST", "OMNIBOOST", "TIME_WARP"] });
    const layout = new Layout(start, rosterOf(start, true));
    const table = new TranspositionTable(layout.key, 9);
    const unknown = table.read(0, 0);
    const seen: Position[] = [];
    const walk = (position: Position): void => {
      const { board, turn } = position;
      const mine = maskOf(CELLS.filter((cell) => board[cell]?.owner === turn));
      const hit = table.read(turn, mine);
      if (hit !== unknown) {
        hits++;
        expect(JSON.stringify(seen[hit])).toBe(JSON.stringify(position));
      }
      table.write(turn, mine, seen.push(position) - 1);
      // Three cells, so that every order of the same moves comes up.
      for (const move of legalMoves(position).filter(({ cell }) => [0, 1, 8].includes(cell))) {
        layout.place(turn * HAND_SIZE + move.hand, move.cell, mine);
        walk(playLegal(position, move).after);
        layout.takeBack(turn * HAND_SIZE + move.hand, move.cell, mine);
      }
    };
    walk(start);
  }
  expect(hits).toBeGreaterThan(100);
});
