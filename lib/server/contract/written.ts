import * as z from "zod/mini";
import type { Written } from "../../i18n/written.ts";

/** Text for players, in at least one language. */
export function written<Text>(text: z.ZodMiniType<Text>): z.ZodMiniType<Written<Text>> {
  const maybe = z.optional(text);
  return z
    .strictObject({ en: maybe, ko: maybe, ja: maybe, zh: maybe })
    .check(z.refine((languages) => Object.keys(languages).length > 0));
}

/** Like `line`, but it may break. */
export function paragraphs(maxLength: number): z.ZodMiniString<string> {
  return z.string().check(
    z.trim(),
    z.minLength(1),
    z.maxLength(maxLength),
    z.refine((text) => !/(?![\t\r\n])[\p{Cc}\p{Cs}]/u.test(text)),
  );
}
