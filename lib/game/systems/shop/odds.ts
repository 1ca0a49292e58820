import * as z from "zod/mini";
import { cardIdSchema, rank, raritySchema } from "../../engine/card.ts";
import { MILLION } from "../../kernel/schema.ts";
import { totalWeight } from "../../kernel/weighted.ts";
import type { DrawTable, DrawTier } from "./table.ts";

/** Fractions of 1. `base` is one roll's chance; `effective` is the long-run rate with pity. */
const chance = { rarity: raritySchema, base: z.number(), effective: z.number() };

export const oddsSchema = z.object({
  rarities: z.array(z.object(chance)),
  cards: z.array(z.object({ cardId: cardIdSchema, ...chance })),
});
export type Odds = z.infer<typeof oddsSchema>;

/** The long-run share of draws that are made with the counter one short of the limit. */
function shareAtLimit(missChance: number, pity: number): number {
  let reached = 1;
  let drawsPerCycle = 1;
  for (let counter = 1; counter < pity; counter++) {
    reached *= missChance;
    drawsPerCycle += reached;
  }
  return reached / drawsPerCycle;
}

export function oddsOf(table: DrawTable): Odds {
  const isMiss = (tier: DrawTier): boolean => rank(tier.rarity) < rank(table.guarantee);
  const missChance = totalWeight(table.tiers.filter(isMiss)) / MILLION;
  const atLimit = shareAtLimit(missChance, table.pity);

  const odds: Odds = { rarities: [], cards: [] };
  for (const tier of table.tiers) {
    const { rarity } = tier;
    const base = tier.weight / MILLION;
    const gained = rarity === table.guarantee ? missChance * atLimit : 0;
    const effective = isMiss(tier) ? base * (1 - atLimit) : base + gained;
    odds.rarities.push({ rarity, base, effective });
    const total = totalWeight(tier.cards);
    for (const { cardId, weight } of tier.cards) {
      odds.cards.push({ cardId, rarity, base: (base * weight) / total, effective: (effective * weight) / total });
    }
  }
  return odds;
}
