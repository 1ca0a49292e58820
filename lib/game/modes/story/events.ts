import * as z from "zod/mini";
import { count } from "../../kernel/schema.ts";

export const storyEvents = [
  /** A fight was won for the first time. A boss clears its chapter. */
  z.object({ type: z.literal("story.advanced"), chapterId: z.string(), fight: count, boss: z.boolean() }),
] as const;
