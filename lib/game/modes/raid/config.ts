import * as z from "zod/mini";
import { localized, sns } from "../../kernel/fields.ts";
import { integer, slug } from "../../kernel/schema.ts";
import { encounterSchema } from "../../systems/battle/encounter.ts";
import { bundleSettingSchema } from "../../systems/bundle/config.ts";
import { cardReference } from "../../systems/cards/config.ts";

export const MECHANICS = ["ebbTide", "fireVents", "dragonLances"] as const;
export type Mechanic = (typeof MECHANICS)[number];

export const hpSchema = integer(1, 1_000_000);
export const damageSchema = integer(0, 10_000);

const phaseSchema = z.strictObject({
  name: localized(30),
  ...encounterSchema.shape,
  /** Where the mechanic applies. Staff count squares from 1, row by row. */
  markedSquares: z.array(integer(1, 9)).check(z.minLength(1), z.maxLength(9)),
});
export type Phase = z.infer<typeof phaseSchema>;

const bossSchema = z.strictObject({
  id: slug,
  name: localized(30),
  /** Lends its picture and its faction. */
  cardId: cardReference,
  raidHp: hpSchema,
  raidMechanic: z.enum(MECHANICS),
  mechanicDamage: damageSchema,
  snsPerHundredDamage: sns(0),
  /** Each takes an equal share of the HP. */
  raidPhases: z.array(phaseSchema).check(z.minLength(1), z.maxLength(5)),
  firstKillReward: bundleSettingSchema,
  /** For every kill after the first, within the day's cap. */
  laterKillPay: sns(0),
  retired: z.boolean(),
});
export type Boss = z.infer<typeof bossSchema>;

export const raidSections = {
  raid: z.strictObject({
    open: z.boolean(),
    /** A day's, shared by all bosses. */
    raidAttempts: integer(1, 100),
    snsPerDay: sns(0),
    damagePerFlip: damageSchema,
    damagePerHeldCard: damageSchema,
    damageForWin: damageSchema,
  }),
  raidBosses: z.array(bossSchema).check(z.maxLength(50)),
};
