import { liveOf, meetByInvitation, playMoves } from "../../support/live.ts";
import { openAs } from "../fixtures.ts";
import { LONGEST_NAME, result, type Walk } from "../walking.ts";

export default {
  pages: {
    async "/live"({ page, server, check }) {
      const [player, rival] = await Promise.all([server.client.signUp(), server.client.signUp()]);
      await rival.command({ type: "profile.set", nickname: LONGEST_NAME });
      const { id } = await meetByInvitation(player, rival);
      await playMoves(player, rival, 2);
      await openAs(page, player, "/live");
      await check("battle", page.getByTestId("clock"));
      await liveOf(rival).forfeit(id);
      await check("result", result(page));
    },
  },
} satisfies Walk;
