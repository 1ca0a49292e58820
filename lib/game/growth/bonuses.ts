import type { Fighter } from "../cards/catalogue.ts";
import type { Holder } from "../collection/collection.ts";
import type { Config } from "../config.ts";

export function withBonuses(fighter: Fighter, _holder: Holder, _config: Config): Fighter {
  return fighter;
}
