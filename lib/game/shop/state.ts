import * as z from "zod/mini";
import { count } from "../core/schema.ts";

/** For each pack, the draws since its last card at or above the guarantee. */
export const pitySchema = z.record(z.string(), count);

export const drawSeedSchema = z.object({
  /** Secret: whoever knows it can foresee the draws. */
  serverSeed: z.string(),
  clientSeed: z.string(),
  /** The number of the next draw, over all packs. */
  nonce: count,
});
export type DrawSeed = z.infer<typeof drawSeedSchema>;
