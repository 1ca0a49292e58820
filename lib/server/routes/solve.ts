import type { solveRoutes } from "../../contract/routes/solve.ts";
import { CLASSIC } from "../../game/engine/ruleset.ts";
import { aidClosedBy } from "../../game/systems/review/aid.ts";
import { orThrow, Problem } from "../http/problem.ts";
import type { Handlers } from "../http/route.ts";
import { readPlayer } from "../players/reading.ts";
import { solveInTurn } from "../solve-queue.ts";

export const solveHandlers: Handlers<typeof solveRoutes> = {
  "POST /battle/solve": async ({ services: { db }, caller, now, searchUntil, body: { combo, rules, ...table } }) => {
    // Whatever the cards, since the same battle can be written with other numbers.
    const { state, standing } = await readPlayer(db, caller, now);
    const closure = aidClosedBy({ modes: state.modes, standing }, now);
    if (closure) throw new Problem(closure);
    const position = { ...table, ...(rules && { ruleset: { ...CLASSIC, special: rules } }) };
    const { value, move } = orThrow(await solveInTurn(caller.id, position, { combo, until: searchUntil }));
    return { value, move };
  },
};
