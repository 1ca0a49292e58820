import * as z from "zod/mini";
import { type Draft, rule } from "../../kernel/command.ts";
import { hashText } from "../../kernel/hash.ts";
import { refuse } from "../../kernel/refusal.ts";
import { count } from "../../kernel/schema.ts";
import { addCard } from "../collection/collection.ts";
import { clientSeedSchema } from "../fairness/seeds.ts";
import { chanceSlice } from "../fairness/state.ts";
import { countToday } from "../wallet/daily.ts";
import { transact } from "../wallet/wallet.ts";
import { drawCard, drawStream } from "./draw.ts";
import { dailyDrawsKey, drawsLeftToday, priceOf } from "./limits.ts";
import { findOffer, type Offer } from "./table.ts";

function drawOne({ state, events }: Draft, { pack, banner, table, tableHash }: Offer): void {
  const pityBefore = state.pity[pack.id] ?? 0;
  const { cardId, rarity, raised, pityAfter } = drawCard(table, pityBefore, drawStream(state.drawSeed));
  state.pity[pack.id] = pityAfter;
  events.push({
    type: "draw",
    packId: pack.id,
    bannerId: banner?.id ?? null,
    cardId,
    rarity,
    isNew: addCard(state.cards, cardId, rarity),
    raised,
    nonce: state.drawSeed.nonce++,
    pityBefore,
    tableHash,
    seedHash: hashText(state.drawSeed.serverSeed),
    clientSeed: state.drawSeed.clientSeed,
  });
}

export default {
  /** Draws cards from a pack. */
  "shop.pull": rule({
    schema: z.strictObject({
      type: z.literal("shop.pull"),
      packId: z.string().check(z.maxLength(64)),
      count: z.literal([1, 10]),
      terms: z.optional(z.string().check(z.maxLength(128))),
    }),
    run(draft, { packId, count, terms }) {
      const { shopOpen, tenPulls } = draft.config.features;
      if (!shopOpen || (count === 10 && !tenPulls)) return refuse("feature_off");
      const offer = findOffer(draft.config, packId, draft.now);
      if (!offer) return refuse("unknown_pack");
      const { pack } = offer;
      if (terms !== undefined && terms !== offer.terms) {
        return refuse("stale_terms", { terms: offer.terms, price: pack.price, tenPrice: pack.tenPrice });
      }
      const left = drawsLeftToday(pack, draft.state.daily, draft);
      if (left < count) return refuse("daily_limit", { left });
      const unpaid = transact(draft, -priceOf(pack, count), "pull", pack.id);
      if (unpaid) return unpaid;

      countToday(draft, dailyDrawsKey(pack), count);
      for (let drawn = 0; drawn < count; drawn++) drawOne(draft, offer);
    },
  }),

  /** Reveals the seed and begins another, unless seed `seedNumber` is already retired. */
  "shop.rotateSeed": rule({
    schema: z.strictObject({
      type: z.literal("shop.rotateSeed"),
      clientSeed: z.optional(clientSeedSchema),
      seedNumber: z.optional(count),
    }),
    run({ state, events, random }, command) {
      const { seedNumber, serverSeed, nextServerSeed, clientSeed, nonce } = state.drawSeed;
      if ((command.seedNumber ?? seedNumber) !== seedNumber) return;
      events.push({
        type: "seed.revealed",
        seedNumber,
        seedHash: hashText(serverSeed),
        serverSeed,
        clientSeed,
        nextNonce: nonce,
        nextChanceNonce: chanceSlice.read(state).nonce,
        closingPity: { ...state.pity },
      });
      // The seed that takes over was fixed a rotation ago, so the host cannot choose it to suit this client seed.
      state.drawSeed = {
        seedNumber: seedNumber + 1,
        serverSeed: nextServerSeed,
        nextServerSeed: random("draw-seed").seed(),
        clientSeed: command.clientSeed ?? clientSeed,
        nonce,
      };
    },
  }),
};
