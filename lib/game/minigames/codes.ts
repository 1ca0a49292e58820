export type MinigamesCode = never;
export type MinigamesProblem = never;
