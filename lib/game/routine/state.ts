import * as z from "zod/mini";
import type { Context } from "../core/command.ts";

export const routineSchema = z.object({});

export function newRoutine(_context: Context): z.infer<typeof routineSchema> {
  return {};
}
