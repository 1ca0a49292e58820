import * as z from "zod/mini";
import { count, integer, slug } from "../../kernel/schema.ts";
import { slice } from "../../kernel/slice.ts";
import { bundleSettingSchema } from "../../systems/bundle/config.ts";
import { MAX_CHAPTERS, MAX_FIGHTS } from "./config.ts";

export const fightIndex = integer(0, MAX_FIGHTS - 1);

const boutSchema = z.object({
  battleId: count,
  chapterId: slug,
  fight: fightIndex,
  boss: z.boolean(),
  /** What a win pays and, once the battle is over, what it did pay. */
  reward: z.nullable(bundleSettingSchema),
});
export type StoryBout = z.infer<typeof boutSchema>;

const storySchema = z.object({
  /** The chapters whose boss has fallen. They pay nothing more, whatever fights staff add to them. */
  cleared: z.array(slug).check(z.maxLength(MAX_CHAPTERS)),
  /** Fights won in the chapters that are not cleared. */
  won: z.record(slug, fightIndex),
  /** The running or last battle of the story. */
  bout: z.nullable(boutSchema),
});
export type StoryProgress = z.infer<typeof storySchema>;

export const storySlice = slice("story", storySchema, () => ({ cleared: [], won: {}, bout: null }));
