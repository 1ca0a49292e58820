import type { Config, PlayerState } from "../../../lib/game/kernel/definition.ts";

export interface Choices {
  state: PlayerState;
  config: Config;
  pick<T>(options: readonly T[]): T;
  /** An owned card's id. */
  card(): number;
}

export interface ModeIntents {
  /** By command type. `pick` can be called eight times. */
  fields: Record<string, (choices: Choices) => object>;
  /** By ledger reason: the most SNS that three days of any commands can gain. */
  mostPaid(config: Config): Record<string, number>;
}
