import { LOCALES, type Locale } from "../game/kernel/locale.ts";

/** What staff wrote, in as many languages as they chose to. */
export type Written<Text> = Partial<Record<Locale, Text>>;

/** The reader's language if it was written; otherwise English, or the first that was. */
export function languageToShow(written: Written<unknown>, reader: Locale): Locale {
  return [reader, ...LOCALES].find((locale) => written[locale]) ?? reader;
}
