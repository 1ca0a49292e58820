import type { Config } from "../../kernel/definition.ts";
import { hashJson } from "../../kernel/hash.ts";
import { MILLION } from "../../kernel/schema.ts";
import { type Chance, evenly } from "../fairness/chance.ts";
import { type GearGrade, GRADES } from "./pack-config.ts";

/** Names the gear pack among the card packs, whose ids cannot hold an underscore. */
export const GEAR_PACK_ID = "gear_pack";

export interface GearTier {
  grade: GearGrade;
  bonus: number;
  /** In parts per million. */
  rate: number;
  gearIds: string[];
}

/** The one table behind the draw, the published odds and their history. */
export function gearTable({ gear, gearPack }: Config): GearTier[] {
  return GRADES.map((grade, index) => {
    const items = gear.filter(({ bonus, retired }) => bonus === index + 1 && !retired);
    return { grade, bonus: index + 1, rate: gearPack.rates[grade], gearIds: items.map(({ id }) => id).sort() };
  }).filter(({ rate }) => rate > 0);
}

export interface GearOffer {
  price: number;
  tenPrice: number;
  table: GearTier[];
}

export function gearOffer(config: Config): GearOffer | undefined {
  const { onSale, price, tenPrice } = config.gearPack;
  return onSale ? { price, tenPrice, table: gearTable(config) } : undefined;
}

export function gearQuoteHash(offer: GearOffer): string {
  return hashJson(offer);
}

/** A tier for each bonus, whose items are equally likely. */
export function gearChance({ price, tenPrice, table }: GearOffer): Chance {
  const tiers = table.map(({ bonus, rate, gearIds }) => ({ id: `+${bonus}`, weight: rate, results: evenly(gearIds) }));
  return { id: GEAR_PACK_ID, prices: [price, tenPrice], table: tiers };
}

/** As fractions of 1. */
export function gearOdds(table: GearTier[]): { gearId: string; bonus: number; chance: number }[] {
  return table.flatMap(({ bonus, rate, gearIds }) =>
    gearIds.map((gearId) => ({ gearId, bonus, chance: rate / MILLION / gearIds.length })),
  );
}
