import { challengePath, writeChallenge } from "../../../lib/game/systems/challenge/link.ts";
import { randomChallenge } from "../../support/reviewing.ts";
import { board, champion, result, type Walk } from "../walking.ts";

const challenge = randomChallenge("walk", { rules: true });
const query = challengePath(challenge).replace("/challenge", "");

export default {
  pages: {
    async "/challenge"({ page, open, check }) {
      await open(champion(), {}, query);
      await check("opening", board(page));
      const kept = [`hero_challenge_${writeChallenge(challenge)}`, JSON.stringify(challenge.replay.moves)] as const;
      await page.evaluate(([key, moves]) => sessionStorage.setItem(key, moves), kept);
      await page.reload();
      await check("result", result(page));
    },
  },
} satisfies Walk;
