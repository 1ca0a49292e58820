import { sum } from "../../../lib/game/kernel/lists.ts";
import type { Bot } from "../bot.ts";
import { storySimulation } from "./simulation.ts";

export const storyBot: Bot = {
  randomCommands: {
    "story.fight": ({ config, pick }) => ({
      chapterId: config.storyChapters[pick([0, 0, 0, 1])]?.id,
      fight: pick([0, 0, 1, 2, 3, 4]),
    }),
  },
  mostPaid: ({ storyChapters }) => ({
    story: sum(storyChapters.flatMap(({ chapterFights }) => chapterFights.map(({ sns }) => sns))),
  }),
  simulations: { story: storySimulation },
};
