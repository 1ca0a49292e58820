import { type Checks, once } from "../../kernel/checks.ts";
import { sum } from "../../kernel/lists.ts";
import { bundleWorth } from "../../systems/bundle/worth.ts";
import { fightReward, offeredChapters } from "./progress.ts";

export const storyChecks: Checks = {
  gains: (config) => {
    const rewards = offeredChapters(config).flatMap((chapter) =>
      chapter.chapterFights.map((_, fight) => fightReward(chapter, fight)),
    );
    return [once("story", ["storyChapters"], sum(rewards.map((reward) => bundleWorth(config, reward))))];
  },
};
