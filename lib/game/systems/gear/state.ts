import * as z from "zod/mini";
import { count, slug } from "../../kernel/schema.ts";

const slot = z.nullable(slug);

export const gearStateSchema = z.object({
  /** Copies of each item, worn or not. Only gaining gear changes it, so dressing a hero can neither copy nor lose any. */
  owned: z.record(slug, count),
  /** By card id: top, right, bottom, left. */
  worn: z.record(z.string(), z.tuple([slot, slot, slot, slot])),
});
export type GearState = z.infer<typeof gearStateSchema>;

export function newGear(): GearState {
  return { owned: {}, worn: {} };
}
