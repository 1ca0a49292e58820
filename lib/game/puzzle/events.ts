export const puzzleEvents = [] as const;
