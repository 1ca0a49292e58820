import type { Checks } from "../../kernel/checks.ts";
import { once } from "../../kernel/checks.ts";
import { rewardsWorth } from "../../systems/rewards/worth.ts";
import { fightReward, offeredChapters } from "./progress.ts";

export const storyChecks: Checks = {
  gains: (config) => {
    const rewards = offeredChapters(config).flatMap((chapter) =>
      chapter.chapterFights.map((_, fight) => fightReward(chapter, fight)),
    );
    return [once("story", ["storyChapters"], rewardsWorth(config, rewards))];
  },
};
