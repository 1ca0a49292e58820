import * as z from "zod/mini";
import type { Context } from "../core/command.ts";
import { slug } from "../core/schema.ts";

/** `worn` is keyed by card id. */
export const skinsStateSchema = z.object({ unlocked: z.array(slug), worn: z.record(z.string(), slug) });

export function newSkins(_context: Context): z.infer<typeof skinsStateSchema> {
  return { unlocked: [], worn: {} };
}
