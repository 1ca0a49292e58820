import * as z from "zod/mini";
import { cardIdSchema } from "../../engine/card.ts";
import { type Draft, rule } from "../../kernel/command.ts";
import { refuse } from "../../kernel/refusal.ts";
import { count } from "../../kernel/schema.ts";
import { findCard } from "../cards/catalogue.ts";
import { copiesOf } from "../collection/collection.ts";
import { countToday } from "../wallet/daily.ts";
import { transact } from "../wallet/wallet.ts";
import { careSides } from "./bonuses.ts";
import { affinityLeftToday, careKey, careObstacle, needsOf, shifted } from "./care.ts";
import { minuteOf } from "./clock.ts";
import { CARE_ACTIONS } from "./config.ts";
import { gainExperience, raisedTo } from "./experience.ts";

function gainAffinity(draft: Draft, cardId: number, offered: number): { before: number; after: number } {
  const { affinity } = draft.state.growth;
  const before = affinity[cardId] ?? 0;
  const allowed = Math.min(offered, affinityLeftToday(draft.state, cardId, draft));
  const after = raisedTo(before, allowed, draft.config.growth.maxAffinity);
  if (after > before) {
    affinity[cardId] = after;
    countToday(draft, careKey("affinity", cardId), after - before);
  }
  return { before, after };
}

export default {
  /** Cares for a card. */
  "growth.care": rule({
    /** `price` is what the screen showed. */
    schema: z.strictObject({
      type: z.literal("growth.care"),
      cardId: cardIdSchema,
      action: z.enum(CARE_ACTIONS),
      price: count,
    }),
    run(draft, { cardId, action, price }) {
      const { state, config } = draft;
      const card = findCard(config, cardId);
      if (!card) return refuse("unknown_card", { cardId });
      if (copiesOf(state.cards, cardId) === 0) return refuse("card_not_owned", { cardId });
      const effect = config.growth.careActions[action];
      if (price !== effect.price) return refuse("stale_price", { price: effect.price });
      const obstacle = careObstacle(state, cardId, action, draft);
      if (obstacle) return refuse(obstacle);
      const unpaid = transact(draft, -price, "care", String(cardId));
      if (unpaid) return unpaid;

      const needs = shifted(needsOf(state.growth, cardId, draft), (need) => effect[need]);
      state.growth.care[cardId] = { ...needs, minute: minuteOf(draft.now) };
      if (effect.timesPerHero !== null) countToday(draft, careKey(action, cardId), 1);
      const { before, after } = gainAffinity(draft, cardId, effect.affinity);
      const raised = careSides(card, after, config).slice(careSides(card, before, config).length);
      draft.events.push({ type: "hero.cared", cardId, action, affinityGain: after - before, raised });
      gainExperience(draft, cardId, effect.experience);
    },
  }),
};
