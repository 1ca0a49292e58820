// Written by `npm run lists` from lib/game/systems/*/commands.ts and lib/game/modes/*/commands.ts.

export const COMMANDS = {
  shop: () => import("../systems/shop/commands.ts"),
  gear: () => import("../systems/gear/commands.ts"),
  growth: () => import("../systems/growth/commands.ts"),
  skins: () => import("../systems/skins/commands.ts"),
  dailies: () => import("../systems/dailies/commands.ts"),
  workshop: () => import("../systems/workshop/commands.ts"),
  ranked: () => import("../modes/ranked/commands.ts"),
  puzzle: () => import("../modes/puzzle/commands.ts"),
  story: () => import("../modes/story/commands.ts"),
  tower: () => import("../modes/tower/commands.ts"),
  raid: () => import("../modes/raid/commands.ts"),
  operations: () => import("../modes/operations/commands.ts"),
  expedition: () => import("../modes/expedition/commands.ts"),
  rpg: () => import("../modes/rpg/commands.ts"),
  minigames: () => import("../modes/minigames/commands.ts"),
  relicRun: () => import("../modes/relic-run/commands.ts"),
  loadout: () => import("../systems/loadout/commands.ts"),
  deck: () => import("../systems/deck/commands.ts"),
  profile: () => import("../systems/profile/commands.ts"),
  practice: () => import("../modes/practice/commands.ts"),
};
