import { makePuzzle } from "../../../lib/game/modes/puzzle/make.ts";
import { dayOf } from "../../../lib/game/systems/wallet/daily.ts";
import { configWith, must, NOW } from "../../support/game.ts";
import { button } from "../fixtures.ts";
import { answerPuzzle } from "../puzzling.ts";
import { board, champion, result, type Walk } from "../walking.ts";

export default {
  pages: {
    async "/puzzle"({ page, open, check }) {
      await page.clock.setFixedTime(NOW);
      await open(champion());
      await check("task", board(page));
      await answerPuzzle(page, must(makePuzzle(dayOf({ config: configWith(), now: NOW }))));
      await button(page, "Result").click();
      await check("result", result(page));
    },
  },
} satisfies Walk;
