import { dailyDraftSlice } from "../../game/modes/daily-draft/state.ts";
import { dayOf } from "../../game/systems/wallet/daily.ts";
import type { Bot, BotChoices } from "../bot.ts";
import { draftSimulation } from "./simulation.ts";

function theTry({ state }: BotChoices): { tryId: number } {
  return { tryId: dailyDraftSlice.read(state).latest?.id ?? 0 };
}

export const dailyDraftBot: Bot = {
  randomCommands: {
    "dailyDraft.start": ({ config, startedAt, pick }) => ({
      day: dayOf({ config, now: startedAt }) + pick([0, 0, 1]),
      scored: pick([true, false]),
    }),
    "dailyDraft.pick": (choices) => ({
      ...theTry(choices),
      cardId: choices.pick(dailyDraftSlice.read(choices.state).latest?.offer?.map(({ id }) => id) ?? [1]),
    }),
    "dailyDraft.fight": theTry,
    "dailyDraft.end": theTry,
  },
  mostPaid: ({ dailyDraft }) => ({ dailyDraft: 3 * dailyDraft.snsPerDay }),
  simulations: { draft: draftSimulation },
};
