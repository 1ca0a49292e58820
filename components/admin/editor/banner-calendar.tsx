import { type ReactNode, useState } from "react";
import { type Day, daysCovered, weeksOf } from "@/lib/client/admin/calendar.ts";
import { adminRead, useAdminRead } from "@/lib/client/admin/queries.ts";
import { useScheduledVersion } from "@/lib/client/admin/schedule.ts";
import { inZone, useTimeZone } from "@/lib/client/admin/time-zone.ts";
import { serverNow } from "@/lib/client/http.ts";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import type { Banner } from "@/lib/game/systems/shop/config.ts";
import { editorMessages as m } from "@/lib/i18n/admin/editor.ts";
import { versionStatusNames } from "@/lib/i18n/admin/publishing.ts";
import { formatMoment } from "@/lib/i18n/format.ts";
import { Button } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { Panel } from "../../ui/panel.tsx";

const PACK_LOOKS = ["bg-accent-deep", "bg-warning-deep", "bg-success-deep", "bg-danger-deep", "bg-body"];

interface CalendarProps {
  config: Config;
  onOpen(banner: Banner): void;
  /** Absent for staff who may not edit. */
  onAdd?(startsAt: number): void;
}

interface WeekProps extends CalendarProps {
  days: Day[];
  month: number;
  /** Banners that a scheduled version adds or changes. They can be seen and not edited. */
  waiting: Banner[];
}

function Week({ days, month, waiting, config, onOpen, onAdd }: WeekProps): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const [zone] = useTimeZone();
  const now = serverNow();
  return (
    <div className="grid grid-flow-dense grid-cols-7 content-start gap-y-0.5 border-t pb-1">
      {days.map(({ date, start, end }) => (
        <button
          key={start}
          type="button"
          disabled={!onAdd}
          aria-label={t(m.addBannerOn, { date: date.toLocaleString(locale, { dateStyle: "long" }) })}
          aria-current={start <= now && now < end ? "date" : undefined}
          onClick={() => onAdd?.(start)}
          className={classes(
            "min-h-11 px-1.5 text-left text-[13px] enabled:hover:bg-card aria-[current]:bg-warning/25 aria-[current]:font-bold pointer-fine:min-h-8",
            date.month !== month && "text-mute",
          )}
        >
          {date.day}
        </button>
      ))}
      {[...config.banners, ...waiting].map((banner) => {
        const waits = waiting.includes(banner);
        const covered = daysCovered(banner, days);
        const packIndex = config.packs.findIndex(({ id }) => id === banner.packId);
        const pack = config.packs[packIndex];
        const times = [banner.startsAt, banner.endsAt].map((time) =>
          time === null ? "" : formatMoment(time, locale, zone),
        );
        return (
          covered && (
            <button
              key={`${banner.id}:${waits}`}
              disabled={waits}
              type="button"
              title={times.join(" – ")}
              onClick={() => onOpen(banner)}
              style={{ gridColumn: `${covered.first + 1} / ${covered.last + 2}` }}
              className={classes(
                "mx-px min-h-11 truncate rounded-sm px-1.5 text-left text-xs text-canvas pointer-fine:min-h-6",
                waits
                  ? "border border-dashed border-ink text-ink!"
                  : at(PACK_LOOKS, Math.max(packIndex, 0) % PACK_LOOKS.length),
              )}
            >
              <b>{t(banner.title)}</b> · {pack ? t(pack.name) : banner.packId}
              {waits && ` · ${t(versionStatusNames.scheduled)}`}
            </button>
          )
        );
      })}
    </div>
  );
}

/** A month of the draft's banners. A day starts a new one, and a bar opens its own. */
export function BannerCalendar(props: CalendarProps): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const [zone] = useTimeZone();
  const [monthsAhead, setMonthsAhead] = useState(0);
  const month = inZone(serverNow(), zone).toPlainDate().toPlainYearMonth().add({ months: monthsAhead });
  const weeks = weeksOf(month, zone);
  const scheduled = useScheduledVersion();
  const read = adminRead("GET /admin/versions/{version}", { params: { version: scheduled?.version ?? 0 } });
  const { data } = useAdminRead(read, { enabled: scheduled !== undefined });
  const waiting =
    data?.config.banners.filter(({ id }) => data.changes.some(({ path }) => path[0] === "banners" && path[1] === id)) ??
    [];
  const name = month.toPlainDate({ day: 1 }).toLocaleString(locale, { year: "numeric", month: "long" });
  const paging = (
    <div className="flex gap-1">
      <Button aria-label={t(m.previousMonth)} onClick={() => setMonthsAhead(monthsAhead - 1)}>
        &lt;
      </Button>
      <Button onClick={() => setMonthsAhead(0)}>{t(m.today)}</Button>
      <Button aria-label={t(m.nextMonth)} onClick={() => setMonthsAhead(monthsAhead + 1)}>
        &gt;
      </Button>
    </div>
  );
  return (
    <Panel title={`${name} (${zone})`} aside={paging}>
      <div>
        <div aria-hidden className="grid grid-cols-7 text-xs text-mute *:px-1.5">
          {at(weeks, 0).map(({ date }) => (
            <span key={date.day}>{date.toLocaleString(locale, { weekday: "short" })}</span>
          ))}
        </div>
        {weeks.map((days) => (
          <Week key={at(days, 0).start} days={days} month={month.month} waiting={waiting} {...props} />
        ))}
      </div>
    </Panel>
  );
}
