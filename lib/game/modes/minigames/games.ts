/** Played in the browser over a public seed, and judged by replaying the inputs. */
export const REPLAYED_GAMES = ["rush", "heist", "tap", "sorcery", "slide", "jumper"] as const;
export type ReplayedGame = (typeof REPLAYED_GAMES)[number];

/** In the hub's order. Slot and Flip have something to hide, so each of their actions is a command. */
export const MINIGAMES = ["rush", "heist", "tap", "slot", "sorcery", "flip", "slide", "jumper"] as const;
export type Minigame = (typeof MINIGAMES)[number];
