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
  /** Copies this field's words out of each export in place of importing it, for a list that lower layers need. */
  words?: "reasons" | "parts" | "battles" | "counters" | "playCounters" | "milestones";
  /** Takes this file of each folder that matches, in place of the one that matched. */
  sibling?: string;
  /** Leaves out a file without this export, for a file that feeds two lists. */
  optional?: true;
  /** The folders that come first, if not in the order of the config. */
  order?: string[];
}

function inEachFolder(file: string): string[] {
  return [`lib/game/systems/*/${file}`, `lib/game/modes/*/${file}`];
}

function messages(kind: string, file: string, name: string, suffix: string): List {
  return { file: `lib/i18n/${kind}.generated.ts`, name, from: [`lib/i18n/*/${file}`], suffix, form: "merged" };
}

function forPlay(name: string, file: string, suffix: string): List {
  const from = inEachFolder(file);
  return { file: `lib/game/play/${name}.generated.ts`, name: name.toUpperCase(), from, suffix, form: "array" };
}

const DEFINITIONS = { from: inEachFolder("definition.ts"), suffix: "Definition", form: "array" } as const;

export const LISTS: List[] = [
  { file: "lib/game/play/definitions.generated.ts", name: "DEFINITIONS", ...DEFINITIONS },
  { file: "lib/game/systems/wallet/reasons.generated.ts", name: "LEDGER_REASONS", ...DEFINITIONS, words: "reasons" },
  { file: "lib/game/systems/carry-over/parts.generated.ts", name: "PARTS", ...DEFINITIONS, words: "parts" },
  { file: "lib/game/systems/battle/modes.generated.ts", name: "BATTLE_MODES", ...DEFINITIONS, words: "battles" },
  { file: "lib/game/systems/feats/counters.generated.ts", name: "COUNTERS", ...DEFINITIONS, words: "counters" },
  {
    file: "lib/game/systems/feats/play-counters.generated.ts",
    name: "PLAY_COUNTERS",
    ...DEFINITIONS,
    words: "playCounters",
  },
  { file: "lib/game/systems/feats/milestones.generated.ts", name: "MILESTONES", ...DEFINITIONS, words: "milestones" },
  { ...forPlay("counting", "counters.ts", "Counters"), form: "merged" },
  { ...forPlay("reading", "milestones.ts", "Milestones"), form: "merged" },
  forPlay("listeners", "listener.ts", "Listener"),
  forPlay("dues", "dues.ts", "Dues"),
  {
    file: "lib/game/play/claim-rules.generated.ts",
    name: "CLAIM_RULES",
    from: inEachFolder("dues.ts"),
    sibling: "commands.ts",
    form: "merged",
  },
  {
    file: "lib/bots/bots.generated.ts",
    name: "BOTS",
    from: ["lib/bots/*/bot.ts"],
    suffix: "Bot",
    form: "keyed",
  },
  { file: "lib/game/play/commands.generated.ts", name: "COMMANDS", from: inEachFolder("commands.ts"), form: "lazy" },
  {
    file: "lib/game/play/settlers.generated.ts",
    name: "SETTLERS",
    from: inEachFolder("settler.ts"),
    suffix: "Settler",
    form: "keyed",
  },
  {
    file: "lib/game/play/carry-over.generated.ts",
    name: "CARRY_OVER_STEPS",
    from: inEachFolder("carry-over.ts"),
    suffix: "CarryOver",
    form: "array",
  },
  {
    file: "lib/game/publishing/checks.generated.ts",
    name: "CHECKS",
    from: inEachFolder("checks.ts"),
    suffix: "Checks",
    form: "array",
  },
  { ...messages("names", "name.ts", "modeNames", "Name"), form: "keyed" },
  messages("refusals", "refusals.ts", "REFUSALS", "Refusals"),
  messages("reasons", "reasons.ts", "REASON_NAMES", "Reasons"),
  messages("feats", "feats.ts", "FEAT_GOALS", "Feats"),
  messages("parts", "parts.ts", "PART_NAMES", "Parts"),
  { ...messages("labels", "labels.ts", "LABELS", "Labels"), optional: true },
  { ...messages("problems", "labels.ts", "PROBLEMS", "Problems"), optional: true },
  { file: "lib/content/sections.generated.ts", name: "SECTIONS", from: ["lib/content/*.json"], form: "merged" },
  {
    file: "components/battle/parts.generated.ts",
    name: "BATTLE_PARTS",
    from: ["components/*/battle-parts.tsx", "components/modes/*/battle-parts.tsx"],
    form: "lazy",
  },
  {
    file: "components/hubs/tiles.generated.ts",
    name: "TILES",
    from: ["components/modes/*/tile.ts"],
    suffix: "Tile",
    form: "array",
    order: [
      ...["ranked", "live", "puzzle", "daily-draft", "practice", "duo", "coach", "story", "tower", "raid"],
      ...["rpg", "relic-run", "operations", "minigames", "expedition"],
    ],
  },
  {
    file: "components/lobby/suggestions.generated.ts",
    name: "SUGGESTIONS",
    from: ["components/modes/*/suggestion.ts"],
    suffix: "Suggestion",
    form: "array",
    order: ["coach", "story", "puzzle", "raid", "tower"],
  },
  {
    file: "components/hubs/tile-progress.generated.ts",
    name: "TILE_PROGRESS",
    from: ["components/modes/*/tile-progress.ts"],
    suffix: "TileProgress",
    form: "merged",
  },
  {
    file: "components/collection/card-prizes.generated.ts",
    name: "CARD_PRIZES",
    from: ["components/modes/*/card-prizes.ts"],
    suffix: "CardPrizes",
    form: "array",
    order: ["story", "raid", "tower", "operations", "rpg"],
  },
];
