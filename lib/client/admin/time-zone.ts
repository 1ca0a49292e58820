import { Temporal } from "temporal-polyfill";
import { preference } from "../preference.ts";

const FIRST_ZONES = ["Asia/Seoul", "UTC"] as const;

export const TIME_ZONES: [string, ...string[]] = [
  ...FIRST_ZONES,
  ...Intl.supportedValuesOf("timeZone").filter((zone) => !FIRST_ZONES.some((first) => first === zone)),
];

/** The zone in which the console shows and reads every time. It is always named, never the device's by default. */
export const useTimeZone = preference("hero_admin_time_zone", TIME_ZONES);

export function inZone(milliseconds: number, zone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(milliseconds).toZonedDateTimeISO(zone);
}

/** As `<input type="datetime-local">` writes it. */
export function writeWallClock(milliseconds: number, zone: string): string {
  return inZone(milliseconds, zone).toPlainDateTime().toString({ smallestUnit: "minute" });
}

/** NaN for an unfinished entry, and for a time that a clock change skips or repeats. */
export function readWallClock(text: string, zone: string): number {
  try {
    return Temporal.PlainDateTime.from(text).toZonedDateTime(zone, { disambiguation: "reject" }).epochMilliseconds;
  } catch {
    return Number.NaN;
  }
}
