import type { ReactNode } from "react";
import { type Translate, useLocale, useTranslate } from "@/lib/client/language.ts";
import type { ChanceCheck, RateCheck, RateComparison } from "@/lib/contract/dashboard.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Locale } from "@/lib/game/kernel/locale.ts";
import type { Params } from "@/lib/game/kernel/refusal.ts";
import { dashboardMessages as m, rateKindNames } from "@/lib/i18n/admin/dashboard.ts";
import { rarityNames } from "@/lib/i18n/cards/messages.ts";
import { formatExactChance } from "@/lib/i18n/format.ts";
import { oddsMessages } from "@/lib/i18n/shop/odds.ts";
import { RarityTag } from "../../cards/card-face.tsx";
import { chanceNames } from "../../odds/chance-names.ts";
import { packName } from "../../odds/describe.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Marker, Panel } from "../../ui/panel.tsx";
import type { DashboardFigures } from "./activity-panels.tsx";

/** An expected count may be a tiny fraction, which must not read as none. */
function formatCount(count: number, locale: Locale): string {
  return count.toLocaleString(locale, count < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 1 });
}

function outcomeName(config: Config, { chanceId, tier, result }: ChanceCheck, t: Translate): string {
  const names = chanceNames(config, chanceId, t);
  return result === null ? names.tier(tier) : `${names.result(result)} (${names.tier(tier)})`;
}

export function DriftAlert({
  config,
  dashboard: { rates, chanceRates, unexplainedDraws },
}: DashboardFigures): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const figures = ({ observed, draws, expected }: RateComparison): Params => ({
    observed,
    draws,
    expected: formatCount(expected, locale),
  });
  const lines = [
    ...rates
      .filter(({ drifted }) => drifted)
      .map((check) =>
        t(m.driftLine, {
          pack: packName(config, check.packId, t),
          rarity: t(rarityNames[check.rarity]),
          kind: t(rateKindNames[check.kind]),
          ...figures(check),
        }),
      ),
    ...chanceRates
      .filter(({ drifted }) => drifted)
      .map((check) =>
        t(m.chanceDriftLine, {
          chance: packName(config, check.chanceId, t),
          outcome: outcomeName(config, check, t),
          ...figures(check),
        }),
      ),
    ...(unexplainedDraws > 0 ? [t(m.unexplained, { count: unexplainedDraws })] : []),
  ];
  if (lines.length === 0)
    return rates.length + chanceRates.length > 0 && <Notice tone="success">{t(m.noDrift)}</Notice>;
  return (
    <Notice tone="error">
      <b>{t(m.drift)}</b>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </Notice>
  );
}

/** The interval as a band, with a line at the published rate. Each row has its own scale, and its figures beside it. */
function IntervalMark({ check: { low, high, expected, draws, drifted } }: { check: RateComparison }): ReactNode {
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

interface RateTableProps<Check> {
  label: string;
  checks: Check[];
  subject: Column<Check>;
}

function RateTable<Check extends RateComparison>({ label, checks, subject }: RateTableProps<Check>): ReactNode {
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
    <DataTable
      label={label}
      rows={checks}
      rowKey={(_, index) => index}
      columns={[
        subject,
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

export function RatePanel({ config, dashboard: { rates, chanceRates, packs } }: DashboardFigures): ReactNode {
  const t = useTranslate();
  const rarity: Column<RateCheck> = {
    title: t(oddsMessages.rarity),
    cell: (check) => (
      <>
        <RarityTag rarity={check.rarity} />
        <span className="block text-xs whitespace-nowrap text-mute">{t(rateKindNames[check.kind])}</span>
      </>
    ),
  };
  const outcome: Column<ChanceCheck> = { title: t(m.outcome), cell: (check) => outcomeName(config, check, t) };
  return (
    <Panel title={t(m.rates)} className="md:[&_table]:table-fixed md:[&_th:last-child]:w-80">
      <p className="text-[13px] text-body">{t(rates.length + chanceRates.length > 0 ? m.ratesHint : m.nothing)}</p>
      {packs.map(({ packId }) => {
        const checks = rates.filter((check) => check.packId === packId);
        const name = packName(config, packId, t);
        return (
          checks.length > 0 && (
            <div key={packId}>
              <h3 className="font-bold">{name}</h3>
              <RateTable label={name} checks={checks} subject={rarity} />
            </div>
          )
        );
      })}
      {[...new Set(chanceRates.map(({ chanceId }) => chanceId))].sort().map((chanceId) => {
        const checks = chanceRates.filter((check) => check.chanceId === chanceId);
        const results = checks.filter(({ result }) => result !== null);
        const name = packName(config, chanceId, t);
        const everyResult = t(m.everyResult, { chance: name, count: results.length });
        return (
          <div key={chanceId}>
            <h3 className="font-bold">{name}</h3>
            <RateTable label={name} checks={checks.filter(({ result }) => result === null)} subject={outcome} />
            {results.length > 0 && (
              <details open={results.some(({ drifted }) => drifted)}>
                <summary className="py-3 text-[13px]">{everyResult}</summary>
                <RateTable label={everyResult} checks={results} subject={outcome} />
              </details>
            )}
          </div>
        );
      })}
    </Panel>
  );
}
