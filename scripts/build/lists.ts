/** A file that gathers one file from each folder, so that a new folder needs no line anywhere else. */
export interface List {
  /** Where it is written. It ends in `.generated.ts`. */
  file: string;
  /** The constant that it exports. */
  name: string;
  /** Each pattern has one `*`, which stands for a system's or a mode's name. */
  from: string[];
  /** What follows the folder's name in its export: `Labels` takes `relicRunLabels` from `relic-run`. None takes the default. */
  suffix?: string;
  /** `merged` spreads the exports into one object. `keyed` and `lazy` key them by folder, and `lazy` imports on a call. */
  form: "array" | "merged" | "keyed" | "lazy";
}

export const LISTS: List[] = [];
