import * as z from "zod/mini";
import type { Context } from "../core/command.ts";

export const savedDecksSchema = z.object({});

export function newSavedDecks(_context: Context): z.infer<typeof savedDecksSchema> {
  return {};
}
