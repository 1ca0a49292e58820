import type { Config } from "../kernel/definition.ts";
import { checkConfig } from "./check-config.ts";
import { CHECKS } from "./checks.generated.ts";
import { withFixedFields } from "./fixed.ts";
import { LASTING_LISTS } from "./ids.ts";

/** Everything added since is kept as retired, so that nothing a player owns is orphaned. */
function withLaterEntries(old: Config, published: Config): Config {
  const lists = LASTING_LISTS.map((list) => {
    const known = new Set<string | number>(old[list].map(({ id }) => id));
    const later = published[list].filter(({ id }) => !known.has(id)).map((entry) => ({ ...entry, retired: true }));
    return [list, [...old[list], ...later]];
  });
  return { ...old, ...Object.fromEntries(lists) };
}

/** The old config, except for what time and players have made final by `now`. */
export function rolledBack(published: Config, old: Config, now: number): Config {
  const whole = withLaterEntries(old, published);
  const config: Config = Object.assign({}, whole, ...CHECKS.map(({ rollBack }) => rollBack?.(whole, published, now)));
  // Stored versions may differ in a fixed field, and the old one may not work without its own value.
  return checkConfig(withFixedFields(config, published), published, now).config ?? config;
}
