import type { RouteTable } from "../route.ts";
import { solveRequestSchema, solveResultSchema } from "../solve.ts";

export const solveRoutes = {
  /** `rules` may list `same`, `plus` and `fallenAce`. */
  "POST /battle/solve": {
    summary: "A best move, and the mover's final score under best play",
    access: "player",
    rate: "solver",
    body: solveRequestSchema,
    answer: solveResultSchema,
  },
} satisfies RouteTable;
