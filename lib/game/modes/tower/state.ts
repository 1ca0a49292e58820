import * as z from "zod/mini";
import { count, integer } from "../../kernel/schema.ts";
import { slice } from "../../kernel/slice.ts";
import { bundleSettingSchema } from "../../systems/bundle/config.ts";
import { floorNumber, floorRulesSchema, MAX_FLOORS } from "./config.ts";

const height = integer(0, MAX_FLOORS);

const boutSchema = z.object({
  battleId: count,
  floor: floorNumber,
  ...floorRulesSchema.shape,
  /** What `climbed` becomes after a loss. */
  fallsTo: height,
  /** What clearing the floor pays and, once the battle is over, what it did pay. */
  reward: z.nullable(bundleSettingSchema),
});
export type TowerBout = z.infer<typeof boutSchema>;

const towerSchema = z.object({
  /** The floors below the player now. A fall lowers it. */
  climbed: height,
  /** The floor that ranks. Each win above it on this host raises it by one. */
  best: height,
  /** The highest floor that has paid, here or in a guest's game that was carried over. */
  paid: height,
  /** The running or last battle of the tower. */
  bout: z.nullable(boutSchema),
});
export type TowerProgress = z.infer<typeof towerSchema>;

export const towerSlice = slice("tower", towerSchema, () => ({ climbed: 0, best: 0, paid: 0, bout: null }));
