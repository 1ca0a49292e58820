import * as z from "zod/mini";
import type { Written } from "../i18n/written.ts";

/** Text for players, in at least one language. */
export function written<Text>(text: z.ZodMiniType<Text>): z.ZodMiniType<Written<Text>> {
  const maybe = z.optional(text);
  return z
    .strictObject({ en: maybe, ko: maybe, ja: maybe, zh: maybe })
    .check(z.refine((languages) => Object.keys(languages).length > 0));
}
