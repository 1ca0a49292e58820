export type RpgCode = never;
export type RpgProblem = never;
