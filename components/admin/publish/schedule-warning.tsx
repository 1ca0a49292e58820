import type { ReactNode } from "react";
import { useAdminQuery } from "@/lib/client/admin/queries.ts";
import { useTimeZone } from "@/lib/client/admin/time-zone.ts";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import { historyMessages as m } from "@/lib/i18n/admin-publishing.ts";
import { formatMoment } from "@/lib/i18n/format.ts";
import type { VersionEntry } from "@/lib/server/contract/config.ts";
import type { Page } from "@/lib/server/contract/paging.ts";
import { Notice } from "../../ui/notice.tsx";

/** Shown before any publish. A version that waits is always the newest. */
export function ScheduleWarning(): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const [zone] = useTimeZone();
  const newest = useAdminQuery<Page<VersionEntry>>("/versions?limit=1").data?.items[0];
  if (newest?.status !== "scheduled") return null;
  return (
    <Notice tone="warning">
      {t(m.waiting, { version: newest.version, time: formatMoment(newest.startsAt, locale, zone) })}
    </Notice>
  );
}
