import * as z from "zod/mini";
import { sns } from "../../kernel/fields.ts";

const value = sns(1);

/** A guest's save is the player's to edit, so an account takes only so much of it. */
export const carryOverConfigSchema = z.strictObject({
  allowance: sns(0),
  cardValues: z.strictObject({
    bronze: value,
    silver: value,
    gold: value,
    platinum: value,
    diamond: value,
    legendary: value,
  }),
  gearValues: z.strictObject({ plusOne: value, plusTwo: value, plusThree: value }),
  /** Of each 100 experience, or part of it. */
  experienceValue: value,
  affinityValue: value,
  /** A skin that costs more counts at its price. */
  skinValue: value,
});
