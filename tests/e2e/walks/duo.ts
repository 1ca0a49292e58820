import { legalMoves, positionAfter } from "../../../lib/game/engine/position.ts";
import { at, range } from "../../../lib/game/kernel/lists.ts";
import { createRandom } from "../../../lib/game/kernel/random.ts";
import { beginSeries, placeInSeries } from "../../../lib/game/systems/duo/series.ts";
import { findFormat } from "../../../lib/game/systems/formats/offer.ts";
import { must } from "../../support/game.ts";
import { champion, result, type Walk } from "../walking.ts";

export default {
  pages: {
    async "/duo"({ page, open, check }) {
      const table = champion();
      const begun = beginSeries(table.config, must(findFormat(table.config, "home-ground")), createRandom("duo"));
      const crowded = { ...begun, round: 37, before: { wins: 12, draws: 12, losses: 12 } };
      const after = (moves: number) => {
        const series = range(moves).reduce(
          (each) => placeInSeries(each, at(legalMoves(positionAfter(each.replay)), 0)),
          crowded,
        );
        return open(table, { hero_duo_series: JSON.stringify(series) });
      };
      await after(3);
      await check("battle", page.getByTestId("turn"));
      await after(9);
      await check("result", result(page));
    },
  },
} satisfies Walk;
