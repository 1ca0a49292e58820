import { LOCALES, type Locale, type Localized } from "../game/kernel/locale.ts";
import type { Params } from "../game/kernel/refusal.ts";

/** A group of messages. The type makes a missing language a compile error. */
export type Messages<Key extends string = string> = Record<Key, Localized>;

/** Fills `{name}` placeholders. Numbers are written the locale's way, so pass ids as text. */
export function translate(message: Localized, locale: Locale, params: Params = {}): string {
  return message[locale].replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = params[name];
    if (typeof value !== "number") return value ?? placeholder;
    return value.toLocaleString(locale, { maximumFractionDigits: 6 });
  });
}

/** The first of the wanted language tags, such as `ko-KR`, that the game speaks. */
export function pickLocale(wanted: readonly string[]): Locale {
  const languages = wanted.map((tag) => tag.trim().toLowerCase().split(/[-_;]/)[0]);
  return languages.flatMap((language) => LOCALES.filter((locale) => locale === language))[0] ?? "en";
}

/** Browsers list Accept-Language in order of preference. */
export function localeOfHeader(acceptLanguage: string | null | undefined): Locale {
  return pickLocale(acceptLanguage?.split(",") ?? []);
}

export const LANGUAGE_NAMES: Localized = { en: "English", ko: "한국어", ja: "日本語", zh: "中文" };
