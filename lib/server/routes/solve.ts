import type { solveRoutes } from "../../contract/routes/solve.ts";
import { CLASSIC } from "../../game/engine/ruleset.ts";
import { orThrow, Problem } from "../http/problem.ts";
import type { Handlers } from "../http/route.ts";
import { readRestrictions } from "../players/restrictions.ts";
import { solveInTurn } from "../solve-queue.ts";

export const solveHandlers: Handlers<typeof solveRoutes> = {
  "POST /battle/solve": async ({ caller, now, searchUntil, body: { combo, rules, ...table }, inTransaction }) => {
    // Whatever the cards, since the same battle can be written with other numbers.
    if ((await inTransaction((tx) => readRestrictions(tx, now))).inLiveBattle) throw new Problem("live_unaided");
    const position = { ...table, ...(rules && { ruleset: { ...CLASSIC, special: rules } }) };
    const { value, move } = orThrow(await solveInTurn(caller.id, position, { combo, until: searchUntil }));
    return { value, move };
  },
};
