import * as z from "zod/mini";

export const boardEvents = [
  /** The player's entry on a leaderboard is now this. Higher is better, and a tie goes to who got there first. */
  z.object({ type: z.literal("board.scored"), board: z.string(), score: z.int() }),
] as const;
