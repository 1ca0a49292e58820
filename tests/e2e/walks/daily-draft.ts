import { BotPlayer } from "../../../lib/bots/bot-player.ts";
import { DRAFTERS } from "../../../lib/bots/daily-draft/drafters.ts";
import { draftDeck, playDraft } from "../../../lib/bots/daily-draft/simulation.ts";
import { dayOf } from "../../../lib/game/systems/wallet/daily.ts";
import { configWith } from "../../support/game.ts";
import { button } from "../fixtures.ts";
import { MORE, type Walk } from "../walking.ts";

const newcomer = () => new BotPlayer(configWith(), "phone");

export default {
  battles: {
    async dailyDraft() {
      const table = newcomer();
      await table.send({ type: "dailyDraft.fight", tryId: (await draftDeck(table, DRAFTERS.good)).id });
      return table;
    },
  },
  pages: {
    async "/draft"({ page, open, check }) {
      const [picking, drafted, done] = [newcomer(), newcomer(), newcomer()];
      await page.clock.setFixedTime(picking.now);
      await open(picking);
      await check("invitation", button(page, "Start today's draft"), MORE);
      await picking.send({ type: "dailyDraft.start", day: dayOf(picking), scored: true });
      await open(picking);
      await check("offer", button(page, "Choose a card"));
      await page.getByRole("group", { name: "The offer" }).getByRole("button").first().click();
      await check("held card", button(page, /^Take /));
      await button(page, "Today's rules").click();
      await check("rules", page.getByRole("dialog"));
      await draftDeck(drafted, DRAFTERS.good);
      await open(drafted);
      await check("rival", button(page, "Start battle 1"));
      await playDraft(done, DRAFTERS.good);
      await open(done);
      await check("score", page.getByTestId("draft-summary"), MORE);
    },
  },
} satisfies Walk;
