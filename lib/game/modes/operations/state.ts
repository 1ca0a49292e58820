import * as z from "zod/mini";
import { cardIdSchema } from "../../engine/card.ts";
import { count, slug } from "../../kernel/schema.ts";
import { slice } from "../../kernel/slice.ts";
import { bundleSettingSchema } from "../../systems/bundle/config.ts";
import { setupSchema } from "./field/setup.ts";

export const choiceSchema = z.strictObject({
  regionId: slug,
  sizeId: slug,
  difficultyId: slug,
  penaltyIds: z.array(slug).check(z.maxLength(5)),
  /** For a player who can pay for none: the cheapest size, with the default kit and nothing at stake. */
  free: z.boolean(),
});
/** What a player picks in the briefing. */
export type ContractChoice = z.infer<typeof choiceSchema>;

const operationSchema = z.object({
  id: count,
  choice: choiceSchema,
  heroCardId: cardIdSchema,
  stake: count,
  recoveryPercent: count,
  startedAt: z.int(),
  setup: setupSchema,
});
export type Operation = z.infer<typeof operationSchema>;

export const MEASURES = ["value", "kills", "seconds"] as const;
export type Measure = (typeof MEASURES)[number];

export const operationResultSchema = z.object({
  operationId: count,
  choice: choiceSchema,
  /** `recalled` is for one that was deployed under other rules. */
  ending: z.enum(["extracted", "died", "abandoned", "timedOut", "recalled"]),
  stake: count,
  /** `value` is what the finds sell for, times the contract's recovery. It is 0 unless they came home. */
  measures: z.record(z.enum(MEASURES), count),
  /** Among the player's own extractions of this size, from 1. Missing if it is not among the best. */
  places: z.partialRecord(z.enum(MEASURES), count),
  finds: z.array(z.string()),
  bonus: count,
  capped: z.boolean(),
  firstBossKill: z.boolean(),
  /** What that kill gave. */
  bossReward: z.optional(bundleSettingSchema),
});
export type OperationResult = z.infer<typeof operationResultSchema>;

const operationsStateSchema = z.object({
  /** Regions whose boss has fallen. */
  conquered: z.array(slug),
  /** By size, the best first. */
  records: z.record(slug, z.record(z.enum(MEASURES), z.array(count))),
  current: z.nullable(operationSchema),
  /** Kept until the player has read it. */
  result: z.nullable(operationResultSchema),
});

export const operationsSlice = slice("operations", operationsStateSchema, () => ({
  conquered: [],
  records: {},
  current: null,
  result: null,
}));
