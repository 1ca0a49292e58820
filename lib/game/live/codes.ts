export type LiveCode = never;
export type LiveProblem = never;
