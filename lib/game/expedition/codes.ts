export type ExpeditionCode = never;
export type ExpeditionProblem = never;
