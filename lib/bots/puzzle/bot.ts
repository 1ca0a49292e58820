import { range } from "../../game/kernel/lists.ts";
import { isRefusal } from "../../game/kernel/refusal.ts";
import { puzzleFormatOf } from "../../game/modes/puzzle/format.ts";
import { puzzleOf } from "../../game/modes/puzzle/make.ts";
import { puzzleAt } from "../../game/modes/puzzle/themed/find.ts";
import { themedSlice } from "../../game/modes/puzzle/themed/state.ts";
import { dayOf } from "../../game/systems/wallet/daily.ts";
import type { Bot } from "../bot.ts";
import { puzzleSimulation } from "./simulation.ts";

const DEALS_TRIED = 20;

export const puzzleBot: Bot = {
  randomCommands: {
    "puzzle.answer": ({ config, startedAt, pick }) => {
      // One day only, since another would be made anew for each command. The clock still moves to and fro around it.
      const puzzle = puzzleOf(dayOf({ config, now: startedAt }), puzzleFormatOf(config));
      if (isRefusal(puzzle)) throw new Error(`the day has no puzzle: ${puzzle.code}`);
      const { day, formatKey, answer } = puzzle;
      return { day, ...(formatKey && { formatKey }), ...answer, cell: pick([answer.cell, answer.cell, 0, 4, 8]) };
    },
    "puzzle.open": ({ pick }) => ({ theme: pick(["plus", "plus", "mix"]) }),
    "puzzle.attempt": ({ state, pick }) => {
      const { seed = 0 } = themedSlice.read(state).themes.plus ?? {};
      const deal = range(DEALS_TRIED).find((each) => puzzleAt("plus", seed, each)) ?? 0;
      return { theme: "plus", seed, deal, ...pick([{}, { move: puzzleAt("plus", seed, deal)?.answers[0] }]) };
    },
  },
  simulations: { puzzles: puzzleSimulation },
  mostPaid: ({ puzzle }) => ({ puzzle: puzzle.reward }),
};
