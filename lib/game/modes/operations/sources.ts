import type { Config } from "../../kernel/definition.ts";
import { givesCard } from "../../systems/bundle/config.ts";

/** The regions whose boss gives a card when it first falls. */
export function operationsSources({ operationRegions }: Config, cardId: number): Config["operationRegions"] {
  return operationRegions.filter(({ retired, firstKillReward }) => !retired && givesCard(firstKillReward, cardId));
}
