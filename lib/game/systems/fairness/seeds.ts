import * as z from "zod/mini";
import { count, line } from "../../kernel/schema.ts";

export const MAX_CLIENT_SEED_LENGTH = 64;

export const clientSeedSchema = line(MAX_CLIENT_SEED_LENGTH);

export const drawSeedSchema = z.object({
  /** Counts this player's server seeds, from 1. */
  seedNumber: count,
  /** Secret: whoever knows it can foresee the draws. */
  serverSeed: z.string(),
  /** Secret too. Its hash is shown before the player picks the client seed that will go with it. */
  nextServerSeed: z.string(),
  clientSeed: z.string(),
  /** The number of the next draw, over all packs and seeds. */
  nonce: count,
});

export type DrawSeed = z.infer<typeof drawSeedSchema>;
