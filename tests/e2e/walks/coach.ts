import { positionAfter } from "../../../lib/game/engine/position.ts";
import { at } from "../../../lib/game/kernel/lists.ts";
import { sampleDrill } from "../../support/drills.ts";
import { button } from "../fixtures.ts";
import { playMove } from "../playing.ts";
import { board, champion, result, type Walk } from "../walking.ts";

export default {
  pages: {
    async "/coach/drills"({ page, open, check }) {
      const [table, { code, setup, wrong }] = [champion(), sampleDrill("walk")];
      await table.send({ type: "coach.collect", codes: [code] });
      await open(table);
      await check("task", board(page));
      await playMove(page, positionAfter(setup), at(wrong, 0));
      await button(page, "Best move").and(page.locator(":enabled")).waitFor();
      await check("result", result(page));
    },
  },
} satisfies Walk;
