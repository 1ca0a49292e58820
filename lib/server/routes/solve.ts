import { solveRequestSchema, solveResultSchema } from "../contract/solve.ts";
import { orThrow } from "../http/problem.ts";
import { route } from "../http/route.ts";
import { solveInTurn } from "../solve-queue.ts";

export const solveRoutes = [
  route({
    method: "post",
    path: "/battle/solve",
    summary: "A best move, and the mover's final score under best play",
    access: "player",
    body: solveRequestSchema,
    answer: solveResultSchema,
    async handle({ caller, body: { combo, ...position } }) {
      const { value, move } = orThrow(await solveInTurn(caller.id, position, combo));
      return { value, move };
    },
  }),
];
