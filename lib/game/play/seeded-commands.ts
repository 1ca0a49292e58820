import type { Command } from "./commands.ts";

/** The commands that may roll with the player's seeds. */
export const SEEDED_COMMANDS: readonly Command["type"][] = [
  "shop.pull",
  "gear.pull",
  "workshop.fuse",
  "minigames.spin",
  "operations.deploy",
];
