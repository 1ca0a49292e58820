/** The first battle of the game. It is no entry of the config, so nobody can change it. */
export const CLASSIC_ID = "classic";
/** The config always has it, and always offers it. */
export const STANDARD_ID = "standard";
