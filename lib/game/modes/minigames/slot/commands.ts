import * as z from "zod/mini";
import { rule } from "../../../kernel/command.ts";
import { refuse } from "../../../kernel/refusal.ts";
import { rollChance } from "../../../systems/fairness/chance.ts";
import { countToday } from "../../../systems/wallet/daily.ts";
import { transact } from "../../../systems/wallet/wallet.ts";
import { isMinigameOpen, recordResult } from "../results.ts";
import { cardsOfLine, slotChance } from "./chance.ts";
import { stakeSchema } from "./config.ts";
import { matchOf, slotQuoteHash, stripOf, timesFor } from "./odds.ts";
import { SPIN_TALLY, slotSlice, spinsLeftToday } from "./state.ts";

export const slotRules = {
  /** Spins the slot machine. */
  "minigames.spin": rule({
    schema: z.strictObject({
      type: z.literal("minigames.spin"),
      stake: stakeSchema,
      terms: z.optional(z.string().check(z.maxLength(128))),
    }),
    run(draft, { stake, terms }) {
      const { config, state, random } = draft;
      const settings = config.minigames.slotGame;
      if (!isMinigameOpen(config, "slot")) return refuse("feature_off");
      if (!settings.slotStakes.includes(stake) || (terms !== undefined && terms !== slotQuoteHash(settings)))
        return refuse("slot_terms_changed");
      if (spinsLeftToday(state.daily, draft) === 0) return refuse("slot_spins_used");
      const unpaid = transact(draft, -stake, "slot", "stake");
      if (unpaid) return unpaid;
      countToday(draft, SPIN_TALLY, 1);

      const line = cardsOfLine(rollChance(draft, slotChance(settings)));
      // Which of a card's places a reel stops on is only for show.
      const [strip, reels] = [stripOf(settings), random("slot")];
      const stops = line.map((cardId) => ({
        place: reels.pick([...strip.keys()].filter((place) => strip[place] === cardId)),
        cardId,
      }));
      const prize = stake * timesFor(settings, line);
      transact(draft, prize, "slot", "prize");
      slotSlice.edit(draft).spin = { id: state.version, stake, stops, prize };
      const cleared = matchOf(line) === "triple";
      // A stake that only comes back is no personal best.
      const score = prize > stake ? prize : 0;
      recordResult(draft, { runId: state.version, game: "slot", score, cleared, paid: prize, capped: false });
    },
  }),
};
