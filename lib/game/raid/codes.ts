export type RaidCode = never;
export type RaidProblem = never;
