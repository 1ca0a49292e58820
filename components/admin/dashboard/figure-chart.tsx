import type { ReactNode } from "react";
import { Bar, BarChart, CartesianGrid, Legend, Tooltip, XAxis, YAxis } from "recharts";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import { dashboardMessages as m } from "@/lib/i18n/admin/dashboard.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";

const COLORS = ["var(--color-ink)", "var(--color-accent)"];
const TICK = { fill: "var(--color-mute)", fontSize: 11 };
const HAIRLINE = "var(--color-hairline)";
const MAX_NAMED_BARS = 10;

export interface Series<Row> {
  name: string;
  value(row: Row): number;
}

interface FigureChartProps<Row> {
  label: string;
  rows: Row[];
  /** The heading of the rows' names. */
  by: string;
  name(row: Row): string;
  /** One or two. */
  series: Series<Row>[];
  /** For the table alone. */
  moreColumns?: Column<Row>[];
  /** Days stand side by side. Named things lie one under another, and only the first few are drawn. */
  layout: "days" | "names";
}

/** A bar chart, with the same figures as a table under it. */
export function FigureChart<Row>({
  label,
  rows,
  by,
  name,
  series,
  moreColumns = [],
  layout,
}: FigureChartProps<Row>): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  if (rows.length === 0) return <p className="text-[13px] text-mute">{t(m.nothing)}</p>;

  const lying = layout === "names";
  const drawn = lying ? rows.slice(0, MAX_NAMED_BARS) : rows;
  const data = drawn.map((row) => ({ name: name(row), values: series.map(({ value }) => value(row)) }));
  const axis = { tick: TICK, tickLine: false, stroke: HAIRLINE };
  const names = { ...axis, type: "category", dataKey: "name" } as const;
  const amounts = {
    ...axis,
    type: "number",
    allowDecimals: false,
    tickFormatter: (value: number): string =>
      value.toLocaleString(locale, { notation: "compact", maximumSignificantDigits: 3 }),
  } as const;
  const height = lying ? 56 + drawn.length * (14 + 10 * series.length) : 200;

  return (
    <>
      <div role="img" aria-label={t(m.chartOf, { label })} className="text-xs">
        <BarChart
          responsive
          width="100%"
          height={height}
          data={data}
          layout={lying ? "vertical" : "horizontal"}
          barGap={0}
          accessibilityLayer={false}
        >
          <CartesianGrid stroke={HAIRLINE} horizontal={!lying} vertical={lying} />
          {lying ? <XAxis {...amounts} /> : <XAxis {...names} minTickGap={16} />}
          {lying ? <YAxis {...names} width={120} interval={0} /> : <YAxis {...amounts} width={48} />}
          <Tooltip
            isAnimationActive={false}
            cursor={{ fill: "var(--color-card)" }}
            contentStyle={{ background: "var(--color-canvas)", borderColor: "var(--color-ink)" }}
            formatter={(value) => Number(value).toLocaleString(locale)}
          />
          <Legend iconType="square" iconSize={10} itemSorter={null} labelStyle={{ color: "var(--color-body)" }} />
          {series.map((bar, index) => (
            <Bar
              key={bar.name}
              name={bar.name}
              dataKey={`values.${index}`}
              fill={COLORS[index]}
              maxBarSize={40}
              isAnimationActive={false}
            />
          ))}
        </BarChart>
      </div>
      <details open={lying && rows.length <= MAX_NAMED_BARS}>
        <summary className="py-3 text-[13px] font-bold">{t(m.asTable, { count: rows.length })}</summary>
        <DataTable
          label={label}
          rows={lying ? rows : rows.toReversed()}
          rowKey={(_, index) => index}
          columns={[
            { title: by, cell: name },
            ...series.map((bar) => ({
              title: bar.name,
              numeric: true,
              cell: (row: Row) => bar.value(row).toLocaleString(locale),
            })),
            ...moreColumns,
          ]}
        />
      </details>
    </>
  );
}
