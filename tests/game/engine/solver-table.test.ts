import { expect, test } from "vitest";
import { CELLS } from "../../../lib/game/engine/board.ts";
import { DECK_SIZE } from "../../../lib/game/engine/card.ts";
import { legalMoves, type Position, playLegal } from "../../../lib/game/engine/position.ts";
import { boost, put } from "../../../lib/game/engine/solver/layout.ts";
import { maskOf } from "../../../lib/game/engine/solver/masks.ts";
import { Search } from "../../../lib/game/engine/solver/search.ts";
import { entryOf, recall, remember, toggleKey } from "../../../lib/game/engine/solver/table.ts";
import { range } from "../../../lib/game/kernel/lists.ts";
import { createRandom } from "../../../lib/game/kernel/random.ts";
import { randomDeal } from "../../../scripts/harness/solving.ts";

/** A false hit seldom changes a value, so this looks at the hits themselves. */
test("the table takes two positions for one only if the engine does, whatever the boosts and skips", () => {
  const stream = createRandom("solver table")("deals");
  let hits = 0;
  for (const _ of range(8)) {
    const start = randomDeal(stream, { highest: 6, abilities: ["OMNIBOOST", "OMNIBOOST", "TIME_WARP"] });
    new Search(start);
    const unknown = recall(0, 0, 0);
    const seen = new Map<number, Position>();
    const walk = (position: Position): void => {
      const { board, turn } = position;
      const mine = maskOf(CELLS.filter((cell) => board[cell]?.owner === turn));
      const entry = entryOf(turn, mine);
      const hit = recall(entry, turn, mine);
      if (hit !== unknown) {
        hits++;
        expect(JSON.stringify(seen.get(entry))).toBe(JSON.stringify(position));
      }
      remember(entry, turn, mine, 1);
      seen.set(entry, position);
      // Three cells, so that every order of the same moves comes up.
      for (const move of legalMoves(position).filter(({ cell }) => [0, 1, 8].includes(cell))) {
        const [card, allies] = [turn * DECK_SIZE + move.hand, mine | (1 << move.cell)];
        put(card, move.cell);
        boost(card, allies, 1);
        toggleKey(turn, card, move.cell);
        walk(playLegal(position, move).after);
        toggleKey(turn, card, move.cell);
        boost(card, allies, -1);
      }
    };
    walk(start);
  }
  expect(hits).toBeGreaterThan(100);
});
