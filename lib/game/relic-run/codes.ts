export type RelicRunCode = never;
export type RelicRunProblem = never;
