import type { ReactNode } from "react";
import { useTimeZone } from "@/lib/client/admin/time-zone.ts";
import { useLocale } from "@/lib/client/language.ts";
import { formatMoment } from "@/lib/i18n/format.ts";

/** A time, in the console's time zone. */
export function Moment({ at }: { at: number }): ReactNode {
  const [zone] = useTimeZone();
  return <time dateTime={new Date(at).toISOString()}>{formatMoment(at, useLocale(), zone)}</time>;
}
