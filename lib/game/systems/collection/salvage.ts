import { RARITIES, type Rarity } from "../../engine/card.ts";
import type { Config } from "../../kernel/definition.ts";
import { FUSION_INPUTS } from "./config.ts";

/** The most SNS that a spare card can be turned into: dismantled as it is, or fused upwards first. */
export function salvageValue(config: Config, rarity: Rarity): number {
  const pay: Partial<Record<Rarity, number>> = config.workshop.dismantlePay;
  const fee: Partial<Record<Rarity, number>> = config.workshop.fusionFee;
  const next = RARITIES[RARITIES.indexOf(rarity) + 1];
  const fused = next ? (salvageValue(config, next) - (fee[rarity] ?? Infinity)) / FUSION_INPUTS : 0;
  return Math.max(pay[rarity] ?? 0, fused);
}
