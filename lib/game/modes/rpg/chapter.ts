// Finds what the config says of a chapter's monsters, chests and quest.

import type { Config } from "../../kernel/definition.ts";
import { at } from "../../kernel/lists.ts";
import type { Bundle } from "../../systems/bundle/bundle.ts";
import { bundleOf } from "../../systems/bundle/config.ts";
import { CHESTS, MONSTERS } from "./state.ts";

const FIELDS = {
  guard1: "rpgGuard1",
  guard2: "rpgGuard2",
  boss: "rpgBoss",
  chest1: "rpgChest1",
  chest2: "rpgChest2",
  quest: "rpgQuest",
} as const;
type Chapter = Config["rpgChapters"][number];

/** The deeds that pay, and the ones that raise a stat. */
export const PAYING = [...CHESTS, "quest"] as const;
export const STRENGTHENING = [...MONSTERS, "quest"] as const;

export function monsterSettingsOf<Name extends keyof typeof FIELDS>(
  config: Config,
  chapter: number,
  deed: Name,
): Chapter[(typeof FIELDS)[Name]] {
  return at(config.rpgChapters, chapter)[FIELDS[deed]];
}

/** Cards and items come in the first cycle only, since selling them in every cycle would get round the daily cap. */
export function treasureOf(
  config: Config,
  { chapter, cycle }: { chapter: number; cycle: number },
  deed: (typeof PAYING)[number],
): Bundle {
  const treasure = bundleOf(config, monsterSettingsOf(config, chapter, deed));
  return cycle === 1 ? treasure : { ...treasure, cards: [], items: [] };
}
