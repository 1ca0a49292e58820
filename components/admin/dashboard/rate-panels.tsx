import type { ReactNode } from "react";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import type { Locale } from "@/lib/game/core/locale.ts";
import { dashboardMessages as m, rateKindNames } from "@/lib/i18n/admin-dashboard.ts";
import { rarityNames } from "@/lib/i18n/cards.ts";
import { formatExactChance } from "@/lib/i18n/format.ts";
import { oddsMessages } from "@/lib/i18n/odds.ts";
import type { RateCheck } from "@/lib/server/contract/dashboard.ts";
import { RarityTag } from "../../cards/card-face.tsx";
import { packName } from "../../odds/describe.ts";
import { Notice } from "../../ui/notice.tsx";
import { Marker, Panel } from "../../ui/panel.tsx";
import { Table } from "../../ui/table.tsx";
import type { Figures } from "./activity-panels.tsx";

/** An expected count may be a tiny fraction, which must not read as none. */
function formatCount(count: number, locale: Locale): string {
  return count.toLocaleString(locale, count < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 1 });
}

export function DriftAlert({ config, dashboard: { rates, unexplainedDraws } }: Figures): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const drifted = rates.filter((check) => check.drifted);
  if (drifted.length === 0 && unexplainedDraws === 0)
    return rates.length > 0 && <Notice tone="success">{t(m.noDrift)}</Notice>;
  return (
    <Notice tone="error">
      <b>{t(m.drift)}</b>
      <ul>
        {drifted.map(({ packId, kind, rarity, observed, expected, draws }) => (
          <li key={`${packId} ${kind} ${rarity}`}>
            {t(m.driftLine, {
              pack: packName(config, packId, t),
              rarity: t(rarityNames[rarity]),
              kind: t(rateKindNames[kind]),
              observed,
              draws,
              expected: formatCount(expected, locale),
            })}
          </li>
        ))}
        {unexplainedDraws > 0 && <li>{t(m.unexplained, { count: unexplainedDraws })}</li>}
      </ul>
    </Notice>
  );
}

/** The interval as a band, with a line at the published rate. Each row has its own scale, and its figures beside it. */
function IntervalMark({ check: { low, high, expected, draws, drifted } }: { check: RateCheck }): ReactNode {
  const published = expected / draws;
  const [from, to] = [Math.min(low, published), Math.max(high, published)];
  const x = (rate: number): number => 4 + (72 * (rate - from)) / (to - from);
  return (
    <svg aria-hidden width={80} height={14} className="inline-block align-middle">
      <rect x={x(low)} y={4} width={x(high) - x(low)} height={6} className={drifted ? "fill-danger" : "fill-ash"} />
      <rect x={x(published) - 1} width={2} height={14} className="fill-ink" />
    </svg>
  );
}

function RateTable({ label, checks }: { label: string; checks: RateCheck[] }): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const percent = (rate: number): string => formatExactChance(rate, locale, 4);
  const rateOver = (count: number, draws: number): ReactNode => (
    <>
      {percent(count / draws)}
      <span className="block text-xs text-mute">
        {formatCount(count, locale)} / {formatCount(draws, locale)}
      </span>
    </>
  );
  return (
    <Table
      label={label}
      rows={checks}
      rowKey={({ kind, rarity }) => `${kind} ${rarity}`}
      columns={[
        {
          title: t(oddsMessages.rarity),
          cell: ({ kind, rarity }) => (
            <>
              <RarityTag rarity={rarity} />
              <span className="block text-xs whitespace-nowrap text-mute">{t(rateKindNames[kind])}</span>
            </>
          ),
        },
        {
          title: t(m.status),
          cell: ({ drifted }) => (
            <span className={`whitespace-nowrap ${drifted ? "font-bold text-danger-deep" : "text-success-deep"}`}>
              <Marker>{drifted ? "x" : "+"}</Marker> {t(drifted ? m.drifted : m.inLine)}
            </span>
          ),
        },
        { title: t(m.observed), numeric: true, cell: ({ observed, draws }) => rateOver(observed, draws) },
        { title: t(m.published), numeric: true, cell: ({ expected, draws }) => rateOver(expected, draws) },
        {
          title: t(m.interval),
          numeric: true,
          cell: (check) => (
            <>
              {percent(check.low)} – {percent(check.high)} <IntervalMark check={check} />
            </>
          ),
        },
      ]}
    />
  );
}

export function RatePanel({ config, dashboard: { rates, packs } }: Figures): ReactNode {
  const t = useTranslate();
  return (
    <Panel title={t(m.rates)}>
      <p className="text-[13px] text-body">{t(rates.length > 0 ? m.ratesHint : m.nothing)}</p>
      {packs.map(({ packId }) => {
        const checks = rates.filter((check) => check.packId === packId);
        const name = packName(config, packId, t);
        return (
          checks.length > 0 && (
            <div key={packId} className="md:[&_table]:table-fixed md:[&_th:last-child]:w-80">
              <h3 className="font-bold">{name}</h3>
              <RateTable label={name} checks={checks} />
            </div>
          )
        );
      })}
    </Panel>
  );
}
