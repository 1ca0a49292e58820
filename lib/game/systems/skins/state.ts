import * as z from "zod/mini";
import { slug } from "../../kernel/schema.ts";

/** `worn` is keyed by card id. */
export const skinsStateSchema = z.object({ unlocked: z.array(slug), worn: z.record(z.string(), slug) });

export function newSkins(): z.infer<typeof skinsStateSchema> {
  return { unlocked: [], worn: {} };
}
