import * as z from "zod/mini";
import type { Context } from "../core/command.ts";

export const skinsStateSchema = z.object({});

export function newSkins(_context: Context): z.infer<typeof skinsStateSchema> {
  return {};
}
