export type PuzzleCode = "puzzle_not_today" | "puzzle_solved" | "puzzle_not_made";
