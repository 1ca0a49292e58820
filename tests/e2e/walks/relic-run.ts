import { runner } from "../../support/relic-runner.ts";
import { button } from "../fixtures.ts";
import { board, MORE, result, type Walk } from "../walking.ts";

/** In a place of this kind, with as many relics as a long run gathers. */
async function relicRun(kind: "fight" | "shop") {
  const game = await runner();
  await game.hold(...game.config.relics.slice(0, 5).map(({ id }) => id));
  await game.visit(kind);
  return game;
}

export default {
  pages: {
    async "/relic-run"({ page, open, check }) {
      await open(await relicRun("shop"));
      await check("shop", button(page, /^Buy|gold/).first(), MORE);
      const game = await relicRun("fight");
      await open(game);
      await check("fight", board(page));
      await game.finishFight();
      await open(game);
      await check("spoils", button(page, /^Take/).first(), MORE);
      await game.act("giveUp");
      await open(game);
      await check("ending", result(page), MORE);
    },
  },
} satisfies Walk;
