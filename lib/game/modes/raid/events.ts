import * as z from "zod/mini";
import { count } from "../../kernel/schema.ts";

export const raidEvents = [
  /** With no HP left, the boss is slain. */
  z.object({ type: z.literal("raid.struck"), bossId: z.string(), damage: count, hpLeft: count }),
] as const;
