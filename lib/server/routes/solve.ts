import { solveRequestSchema, solveResultSchema } from "../../contract/solve.ts";
import { orThrow, Problem } from "../http/problem.ts";
import { route } from "../http/route.ts";
import { readStanding } from "../players/standing.ts";
import { solveInTurn } from "../solve-queue.ts";

export const solveRoutes = [
  route({
    method: "post",
    path: "/battle/solve",
    summary: "A best move, and the mover's final score under best play",
    access: "player",
    rate: "solver",
    body: solveRequestSchema,
    answer: solveResultSchema,
    async handle({ caller, now, searchUntil, body: { combo, ...position }, inTransaction }) {
      // Whatever the cards, since the same battle can be written with other numbers.
      if ((await inTransaction((tx) => readStanding(tx, now))).inLiveBattle) throw new Problem("live_unaided");
      const { value, move } = orThrow(await solveInTurn(caller.id, position, { combo, until: searchUntil }));
      return { value, move };
    },
  }),
];
