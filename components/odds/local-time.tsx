import type { ReactNode } from "react";
import { useHydrated, useLocale } from "@/lib/client/language.ts";
import { formatMoment } from "@/lib/i18n/format.ts";

/** In UTC as the server renders it, and in the device's zone once the browser has taken over. */
export function LocalTime({ at }: { at: number }): ReactNode {
  const zone = useHydrated() ? undefined : "UTC";
  return (
    // Node and the browser may punctuate a date differently. The key makes React write the browser's text.
    <time key={zone} dateTime={new Date(at).toISOString()} suppressHydrationWarning>
      {formatMoment(at, useLocale(), zone)}
    </time>
  );
}
