import * as z from "zod/mini";
import { rule } from "../../kernel/command.ts";
import { refuse } from "../../kernel/refusal.ts";
import { slug } from "../../kernel/schema.ts";
import { beginEncounter } from "../../systems/battle/begin-encounter.ts";
import { bossIndex, fightReward, fightsWon, isReached, offeredChapters } from "./progress.ts";
import { fightIndex, storySlice } from "./state.ts";

export default {
  /** Deals a chapter's fight, counted from 0. */
  "story.fight": rule({
    /** `fight` counts from 0. */
    schema: z.strictObject({ type: z.literal("story.fight"), chapterId: slug, fight: fightIndex }),
    thinks: true,
    run(draft, { chapterId, fight }) {
      const { state, config } = draft;
      if (!config.story.open) return refuse("feature_off");
      const chapter = offeredChapters(config).find(({ id }) => id === chapterId);
      const encounter = chapter?.chapterFights[fight];
      if (!chapter || !encounter) return refuse("unknown_story_fight");
      const progress = storySlice.edit(draft);
      const won = fightsWon(progress, chapter);
      if (!isReached(config, progress, chapter) || fight > won) return refuse("story_fight_locked");

      const refusal = beginEncounter(draft, "story", encounter);
      if (refusal || !state.battle) return refusal;
      const reward = fight === won ? fightReward(chapter, fight) : null;
      progress.bout = { battleId: state.battle.id, chapterId, fight, boss: fight === bossIndex(chapter), reward };
    },
  }),
};
