import { RARITIES } from "../../engine/card.ts";
import { type Checks, once } from "../../kernel/checks.ts";
import type { Config } from "../../kernel/definition.ts";
import { salvageValue } from "../collection/salvage.ts";

/** An edited save spends the allowance on SNS, or on whichever cards dismantle for more than they count. */
function carryGain(config: Config): number {
  const { allowance, cardValues } = config.carry;
  return allowance * Math.max(1, ...RARITIES.map((rarity) => salvageValue(config, rarity) / cardValues[rarity]));
}

export const carryOverChecks: Checks = {
  gains: (config) => [once("carry", ["carry", "allowance"], carryGain(config))],
};
