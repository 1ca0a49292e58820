import type { Config } from "../../kernel/definition.ts";
import { isMinigameOpen } from "../../modes/minigames/results.ts";
import { slotChance } from "../../modes/minigames/slot/chance.ts";
import { operationChance } from "../../modes/operations/chance.ts";
import type { Chance } from "../../systems/fairness/chance.ts";
import { gearChance, gearOffer } from "../../systems/gear/table.ts";
import { FUSED_RARITIES, fusionChance, givesRandomCard } from "../../systems/workshop/fusion.ts";

/** All that a version sells. The verifier, the history of odds and the drift check know of no others. */
export function paidChances(config: Config): Chance[] {
  const gear = gearOffer(config);
  return [
    ...(gear ? [gearChance(gear)] : []),
    ...FUSED_RARITIES.filter(givesRandomCard).map((rarity) => fusionChance(config, rarity)),
    ...(isMinigameOpen(config, "slot") ? [slotChance(config.minigames.slotGame)] : []),
    ...(config.operations.open ? [operationChance(config)] : []),
  ];
}
