import { puzzleOf } from "../../../lib/game/modes/puzzle/make.ts";
import { dayOf } from "../../../lib/game/systems/wallet/daily.ts";
import { must, NOW } from "../game.ts";
import type { ModeIntents } from "./choices.ts";

export const puzzleIntents: ModeIntents = {
  fields: {
    "puzzle.answer": ({ config, pick }) => {
      // One day only, since another would be made anew for each command. The clock still moves to and fro around it.
      const { day, answer } = must(puzzleOf(dayOf({ config, now: NOW })));
      return { day, ...answer, cell: pick([answer.cell, answer.cell, 0, 4, 8]) };
    },
  },
  mostPaid: ({ puzzle }) => ({ puzzle: puzzle.reward }),
};
