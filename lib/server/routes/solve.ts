import { SOLVE_NODE_LIMIT, solveRequestSchema, solveResultSchema } from "../contract/solve.ts";
import { orThrow, Problem } from "../http/problem.ts";
import { route } from "../http/route.ts";
import { SolveQueue } from "../solve-queue.ts";

/** One for the process, because what it shares out is the process's thread and memory. */
const queue = new SolveQueue();

export const solveRoutes = [
  route({
    method: "post",
    path: "/battle/solve",
    summary: "A best move, and the mover's final score under best play",
    access: "player",
    body: solveRequestSchema,
    answer: solveResultSchema,
    async handle({ c, caller, body: { combo, ...position } }) {
      if (!queue.hasRoomFor(caller.id)) {
        c.header("Retry-After", "1");
        throw new Problem("solver_busy");
      }
      const { value, move } = orThrow(await queue.solve(caller.id, position, { combo, nodeLimit: SOLVE_NODE_LIMIT }));
      return { value, move };
    },
  }),
];
