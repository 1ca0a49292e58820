// Written by `npm run lists` from lib/game/systems/*/definition.ts and lib/game/modes/*/definition.ts.

export const BATTLE_MODES = [
  "ranked",
  "live",
  "story",
  "tower",
  "raid",
  "rpg",
  "lessons",
  "dailyDraft",
  "practice",
] as const;
