import * as z from "zod/mini";
import type { Context } from "../core/command.ts";

export const gearStateSchema = z.object({});

export function newGear(_context: Context): z.infer<typeof gearStateSchema> {
  return {};
}
