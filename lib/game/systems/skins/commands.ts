import * as z from "zod/mini";
import { cardIdSchema } from "../../engine/card.ts";
import { rule } from "../../kernel/command.ts";
import { refuse } from "../../kernel/refusal.ts";
import { count, slug } from "../../kernel/schema.ts";
import { copiesOf } from "../collection/collection.ts";
import { transact } from "../wallet/wallet.ts";
import { featReached } from "./feats.ts";

export default {
  /** Unlocks a skin. */
  "skins.unlock": rule({
    /** `price` is what the screen showed. */
    schema: z.strictObject({ type: z.literal("skins.unlock"), skinId: slug, price: count }),
    run(draft, { skinId, price }) {
      const { state, config } = draft;
      if (state.skins.unlocked.includes(skinId)) return refuse("skin_owned");
      const skin = config.skins.find(({ id, retired }) => id === skinId && !retired);
      if (!skin) return refuse("unknown_skin");
      if (price !== skin.price) return refuse("stale_price", { price: skin.price });
      if (price > 0 && !config.features.shopOpen) return refuse("feature_off");
      const { requirement } = skin;
      if (requirement && featReached(requirement.feat, state, config) < requirement.atLeast)
        return refuse("skin_locked");
      const unpaid = transact(draft, -price, "skin", skinId);
      if (unpaid) return unpaid;
      state.skins.unlocked.push(skinId);
      draft.events.push({ type: "skin.unlocked", skinId });
    },
  }),

  /** Changes a card's skin. */
  "skins.wear": rule({
    schema: z.strictObject({ type: z.literal("skins.wear"), cardId: cardIdSchema, skinId: z.nullable(slug) }),
    run({ state: { skins, cards }, events }, { cardId, skinId }) {
      if (copiesOf(cards, cardId) === 0) return refuse("card_not_owned", { cardId });
      if (skinId === null) delete skins.worn[cardId];
      else if (skins.unlocked.includes(skinId)) skins.worn[cardId] = skinId;
      else return refuse("skin_locked");
      events.push({ type: "skin.worn", cardId, skinId });
    },
  }),
};
