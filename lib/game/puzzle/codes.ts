export type PuzzleCode = never;
export type PuzzleProblem = never;
