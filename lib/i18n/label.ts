import type { Localized } from "../game/kernel/locale.ts";

/** What the console calls a field of the config, or one of a field's choices. */
export interface Label extends Localized {
  /** Shown under the field. */
  hint?: Localized;
  /** Another word for it that a spreadsheet may use. */
  alias?: Localized;
}

/**
 * Keyed by path, without the places in lists: `tower.routScore`, `towerFloors.twists`, and `towerFloors.twists.rout`
 * for a choice. `tests/i18n/labels.test.ts` finds a path without a label, and a label without a path.
 */
export type Labels = Record<string, Label>;

/** Labels a shape once for all the paths that hold it. */
export function under(paths: string[], labels: Labels): Labels {
  const entries = Object.entries(labels);
  return Object.fromEntries(paths.flatMap((path) => entries.map(([name, label]) => [`${path}.${name}`, label])));
}
