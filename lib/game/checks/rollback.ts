import type { Config } from "../config.ts";
import { LASTING_LISTS } from "./ids.ts";

/** The old config, with everything added since kept as retired, so that nothing a player owns is orphaned. */
export function rolledBack(live: Config, old: Config): Config {
  const lists = LASTING_LISTS.map((list) => {
    const known = new Set<string | number>(old[list].map(({ id }) => id));
    const later = live[list].filter(({ id }) => !known.has(id)).map((entry) => ({ ...entry, retired: true }));
    return [list, [...old[list], ...later]];
  });
  return { ...old, ...Object.fromEntries(lists) };
}
