import * as z from "zod/mini";
import { localized, sns } from "../../kernel/fields.ts";
import { integer, slug } from "../../kernel/schema.ts";
import { bundleSettingSchema } from "../../systems/bundle/config.ts";
import { enemyKindSchema, fieldRuleFields, perkSchema, scaleFields } from "./field/setup.ts";

const multiplier = integer(25, 400);

/** What a difficulty or a penalty does. They are percentages, and those of a contract multiply together. */
const riskSchema = z.strictObject({
  enemyHealthPercent: multiplier,
  enemyDamagePercent: multiplier,
  enemyDefensePercent: multiplier,
  enemySpeedPercent: integer(50, 150),
  heroHealthPercent: multiplier,
  recoveryPercent: integer(100, 400),
});
export type Risk = z.infer<typeof riskSchema>;

const conditionSchema = z.strictObject({ id: slug, name: localized(30), ...riskSchema.shape });
export type Condition = z.infer<typeof conditionSchema>;

const sizeSchema = z.strictObject({
  id: slug,
  name: localized(30),
  contractStake: sns(1),
  recoveryPercent: integer(100, 400),
  /** Multiplies the weight of high-grade finds. */
  highGradePercent: integer(0, 2000),
  hasBoss: z.boolean(),
  ...scaleFields,
  retired: z.boolean(),
});
export type OperationSize = z.infer<typeof sizeSchema>;

const REGION_COLOURS = ["violet", "green", "blue", "slate", "red", "amber"] as const;

const regionSchema = z.strictObject({
  id: slug,
  name: localized(30),
  stage: integer(1, 20),
  regionColour: z.enum(REGION_COLOURS),
  recoveryPercent: integer(100, 400),
  commonEnemies: z.array(enemyKindSchema).check(z.minLength(1), z.maxLength(8)),
  swarmEnemy: enemyKindSchema,
  /** Its health follows from the stage. */
  miniboss: z.omit(enemyKindSchema, { health: true }),
  regionBoss: enemyKindSchema,
  firstKillReward: bundleSettingSchema,
  retired: z.boolean(),
});
export type OperationRegion = z.infer<typeof regionSchema>;

export const operationsSections = {
  operations: z.strictObject({
    open: z.boolean(),
    recoveryPerDay: sns(0),
    minibossHealth: integer(1, 100_000),
    minibossStagePercent: integer(0, 200),
    ...fieldRuleFields,
    difficulties: z.array(conditionSchema).check(z.minLength(1), z.maxLength(5)),
    penalties: z.array(conditionSchema).check(z.maxLength(5)),
    tacPerks: z.array(z.extend(perkSchema, { name: localized(30) })).check(z.maxLength(20)),
  }),
  operationSizes: z.array(sizeSchema).check(z.minLength(1), z.maxLength(20)),
  operationRegions: z.array(regionSchema).check(z.minLength(1), z.maxLength(40)),
};
