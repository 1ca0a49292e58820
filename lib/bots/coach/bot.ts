import { drillCode } from "../../game/modes/coach/drills.ts";
import { coachSlice } from "../../game/modes/coach/state.ts";
import type { Bot } from "../bot.ts";

/** A late position, since an early one takes the solver long. */
const LEAST_MOVES = 3;

export const coachBot: Bot = {
  randomCommands: {
    "coach.collect": ({ state: { battle }, pick }) => ({
      codes:
        battle && battle.moves.length > LEAST_MOVES ? [drillCode(battle, pick([LEAST_MOVES, LEAST_MOVES + 1]))] : [],
    }),
    "coach.answer": ({ state, pick }) => ({
      code: pick(coachSlice.read(state).drills)?.code ?? "",
      hand: pick([2, 3, 4]),
      cell: pick([1, 3, 4, 5, 7]),
    }),
  },
};
