import type { Locale } from "../game/kernel/locale.ts";

/** A fraction of 1 as a percentage with six significant digits, less any zeros at the end. */
export function formatChance(fraction: number, locale: Locale): string {
  return fraction.toLocaleString(locale, { style: "percent", maximumSignificantDigits: 6 });
}

/** With a fixed number of significant digits, zeros included, so that nobody has to guess at rounding. */
export function formatExactChance(fraction: number, locale: Locale, digits = 6): string {
  if (fraction === 0) return formatChance(0, locale);
  return fraction.toLocaleString(locale, {
    style: "percent",
    minimumSignificantDigits: digits,
    maximumSignificantDigits: digits,
  });
}

/** Names its time zone: the device's, unless given one. */
export function formatMoment(milliseconds: number, locale: Locale, timeZone?: string): string {
  const day = { year: "numeric", month: "short", day: "numeric" } as const;
  const time = { hour: "2-digit", minute: "2-digit", hourCycle: "h23", timeZoneName: "short" } as const;
  return new Date(milliseconds).toLocaleString(locale, { ...day, ...time, timeZone });
}
