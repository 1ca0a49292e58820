import * as z from "zod/mini";
import type { Context } from "../core/command.ts";

export const locksSchema = z.object({});

export function newLocks(_context: Context): z.infer<typeof locksSchema> {
  return {};
}
