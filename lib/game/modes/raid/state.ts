import * as z from "zod/mini";
import { count, integer, slug } from "../../kernel/schema.ts";
import { slice } from "../../kernel/slice.ts";
import { cellSchema } from "../../systems/battle/state.ts";
import { bundleSettingSchema } from "../../systems/bundle/config.ts";
import { damageSchema, hpSchema, MECHANICS } from "./config.ts";

export const MAX_KILLS = 100_000;

/** Everything that turns a replay into damage. */
const scoringSchema = z.object({
  mechanic: z.enum(MECHANICS),
  cells: z.array(cellSchema).check(z.maxLength(9)),
  each: z.object({ flip: damageSchema, held: damageSchema, mechanic: damageSchema, win: damageSchema }),
});
export type Scoring = z.infer<typeof scoringSchema>;

/** The last raid battle, with the terms that it began with. */
const boutSchema = z.object({
  battleId: count,
  bossId: slug,
  hp: hpSchema,
  /** The boss's HP as the battle began. */
  left: hpSchema,
  scoring: scoringSchema,
  /** SNS for 100 damage. */
  rate: count,
  killPay: count,
  /** Null once the boss has been slain before. */
  prize: z.nullable(bundleSettingSchema),
  /** Once the battle is over. A stored result without it was scored by other rules. */
  dealt: z.optional(count),
});
export type RaidBout = z.infer<typeof boutSchema>;

const raidSchema = z.object({
  bosses: z.record(slug, z.object({ wounds: count, kills: integer(0, MAX_KILLS) })),
  bout: z.nullable(boutSchema),
});

export const raidSlice = slice("raid", raidSchema, () => ({ bosses: {}, bout: null }));
