import * as z from "zod/mini";
import { encounterSchema } from "../battle/encounter.ts";
import { integer } from "../core/schema.ts";
import { rewardSchema } from "../rewards/config.ts";

export const MAX_FLOORS = 200;
export const floorNumber = integer(1, MAX_FLOORS);

/** A floor's twists take effect in this order, whatever order it lists them in. */
export const TWISTS = [
  "doppelganger",
  "homeGround",
  "kinship",
  "underdogs",
  "lowCeiling",
  "thorns",
  "steadfast",
  "ambush",
  "throne",
  "rout",
] as const;
export type Twist = (typeof TWISTS)[number];

/** Two fit above a phone's board. */
export const twistsSchema = z.array(z.enum(TWISTS)).check(z.maxLength(2));

const floorSchema = z.strictObject({
  /** The floor's number. */
  id: floorNumber,
  ...encounterSchema.shape,
  twists: twistsSchema,
  /** Once it is won, no fall goes below it. */
  checkpoint: z.boolean(),
  firstClear: rewardSchema,
});
export type Floor = z.infer<typeof floorSchema>;

export const towerSections = {
  tower: z.strictObject({ open: z.boolean() }),
  towerFloors: z.array(floorSchema).check(z.minLength(1), z.maxLength(MAX_FLOORS)),
};
