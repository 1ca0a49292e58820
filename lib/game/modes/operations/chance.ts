import type { Config } from "../../kernel/definition.ts";
import { SEED_RANGE } from "../../kernel/fast-random.ts";
import type { Chance } from "../../systems/fairness/chance.ts";
import { sizesOnOffer } from "./contract.ts";

export const OPERATION_CHANCE_ID = "operation_seed";

/** A stake buys one number, from which the map, the enemies and the finds all follow. */
export function operationChance(config: Config): Chance {
  const prices = sizesOnOffer(config).map(({ contractStake }) => contractStake);
  return { id: OPERATION_CHANCE_ID, prices, table: [{ id: "seed", weight: 1, results: SEED_RANGE }] };
}
