import { makePuzzle } from "../../../lib/game/modes/puzzle/make.ts";
import { dayOf } from "../../../lib/game/systems/wallet/daily.ts";
import { configWith, must, NOW } from "../../support/game.ts";
import { waitingPuzzle } from "../../support/puzzles.ts";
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
    async "/coach/puzzles"({ page, open, check }) {
      const table = champion();
      await table.send({ type: "puzzle.open", theme: "corner" });
      const { puzzle, wrong } = waitingPuzzle(table.state, "corner");
      await open(table, { hero_battle_speed: "3" }, "?theme=corner");
      await check("task", board(page));
      await answerPuzzle(page, { ...puzzle, answer: wrong.move });
      await check("refutation", result(page));
      await button(page, "Show solution").click();
      await check("solution", button(page, "Share"));
    },
  },
} satisfies Walk;
