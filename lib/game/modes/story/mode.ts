import type { Mode } from "../../play/mode.ts";
import { once, rewardsWorth } from "../../publishing/gain.ts";
import { storyCarry } from "./carry.ts";
import { fightReward, liveChapters } from "./progress.ts";
import { storySlice } from "./state.ts";

export const storyMode: Mode = {
  slices: [storySlice],
  gains: (config) => {
    const rewards = liveChapters(config).flatMap((chapter) =>
      chapter.chapterFights.map((_, fight) => fightReward(chapter, fight)),
    );
    return [once("story", ["storyChapters"], rewardsWorth(config, rewards))];
  },

  carry: storyCarry,
};
