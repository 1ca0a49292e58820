import * as z from "zod/mini";

export const featuresSchema = z.strictObject({
  shopOpen: z.boolean(),
  tenPulls: z.boolean(),
  pickUps: z.boolean(),
  battlesOpen: z.boolean(),
  rematches: z.boolean(),
  autoPlay: z.boolean(),
});
export type Feature = keyof z.infer<typeof featuresSchema>;

/** A switch may be on only while the one that it needs is. */
export const FEATURE_NEEDS: [feature: Feature, needs: Feature][] = [
  ["tenPulls", "shopOpen"],
  ["pickUps", "shopOpen"],
  ["rematches", "battlesOpen"],
  ["autoPlay", "battlesOpen"],
];
