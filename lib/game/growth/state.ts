import * as z from "zod/mini";
import type { Context } from "../core/command.ts";

export const growthSchema = z.object({});

export function newGrowth(_context: Context): z.infer<typeof growthSchema> {
  return {};
}
