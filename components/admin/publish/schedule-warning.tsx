import type { ReactNode } from "react";
import { useScheduledVersion } from "@/lib/client/admin/schedule.ts";
import { useTimeZone } from "@/lib/client/admin/time-zone.ts";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import { versionsMessages as m } from "@/lib/i18n/admin/publishing.ts";
import { formatMoment } from "@/lib/i18n/format.ts";
import { Notice } from "../../ui/notice.tsx";

export function ScheduleWarning(): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const [zone] = useTimeZone();
  const newest = useScheduledVersion();
  if (!newest) return null;
  return (
    <Notice tone="warning">
      {t(m.waiting, { version: newest.version, time: formatMoment(newest.startsAt, locale, zone) })}
    </Notice>
  );
}
