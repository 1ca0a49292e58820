import * as z from "zod/mini";

export const featuresSchema = z.strictObject({
  shopOpen: z.boolean(),
  tenPulls: z.boolean(),
  pickUps: z.boolean(),
  battlesOpen: z.boolean(),
  rematches: z.boolean(),
  autoPlay: z.boolean(),
  equipment: z.boolean(),
  equipmentWeapons: z.boolean(),
  equipmentSkills: z.boolean(),
  equipmentArmour: z.boolean(),
  inventory: z.boolean(),
  customisation: z.boolean(),
  startHub: z.boolean(),
  mapGeneration: z.boolean(),
  runSetup: z.boolean(),
  extraction: z.boolean(),
  mapObstacles: z.boolean(),
  roomWarp: z.boolean(),
});
export type Feature = keyof z.infer<typeof featuresSchema>;

/** A switch may be on only while the one that it needs is. */
export const FEATURE_NEEDS: [feature: Feature, needs: Feature][] = [
  ["tenPulls", "shopOpen"],
  ["pickUps", "shopOpen"],
  ["rematches", "battlesOpen"],
  ["autoPlay", "battlesOpen"],
  ["equipmentWeapons", "equipment"],
  ["equipmentSkills", "equipmentWeapons"],
  ["equipmentArmour", "equipment"],
  ["customisation", "equipment"],
  ["customisation", "inventory"],
  ["runSetup", "mapGeneration"],
  ["extraction", "mapGeneration"],
  ["mapObstacles", "mapGeneration"],
];
