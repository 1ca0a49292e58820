import type { Config } from "../../kernel/definition.ts";
import { formatNamedBy } from "../../systems/battle/encounter.ts";
import type { Format } from "../../systems/formats/config.ts";

/** The format of a run that starts now. It has no cap, since a run's deck grows. */
export function newRunFormat(config: Config): Format {
  return { ...formatNamedBy(config, config.relicRun), costCap: null };
}
