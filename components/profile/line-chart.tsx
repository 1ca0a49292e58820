import { type PointerEvent, type ReactNode, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { bestOf } from "@/lib/game/kernel/lists.ts";
import { chartMessages as m } from "@/lib/i18n/profile/charts.ts";
import { classes } from "../ui/classes.ts";
import { DataTable } from "../ui/data-table.tsx";
import type { ChartPlot, PlotSpot } from "./plot.ts";

/** More would run into each other, and hide the line. */
const MOST_DOTS = 60;
/** In percent of the chart. Of breaks that stand closer, only the last is named on it. */
const NAME_WIDTH = 30;

interface LineChartProps {
  /** Says what the chart shows, for those who cannot see it. */
  label: string;
  plot: ChartPlot;
  /** The values that have a grid line, rising. The first and last are the chart's edges. */
  ticks: number[];
  tickName(value: number): string;
}

/** Its lines stretch with the screen and its text does not. Under it are the same figures as a table. */
export function LineChart({ label, plot, ticks, tickName }: LineChartProps): ReactNode {
  const t = useTranslate();
  const [pointedAt, setPointedAt] = useState<number>();
  const [isListed, setListed] = useState(false);
  const { lines, points, breaks, from, to } = plot;
  const [least, most] = [Math.min(...ticks), Math.max(...ticks)];
  const across = (x: number): number => (to > from ? (100 * (x - from)) / (to - from) : 50);
  const down = (y: number): number => (100 * (most - y)) / (most - least);
  const pathOf = (line: PlotSpot[]): string => line.map(({ x, y }) => `${across(x)},${down(y)}`).join(" ");
  const picked = bestOf(points, ({ x }) => -Math.abs(across(x) - (pointedAt ?? 100))).at(-1);

  function point({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointedAt((100 * (clientX - left)) / width);
  }

  return (
    <div className="text-[11px] text-mute">
      <p data-testid="readout" className="truncate text-xs">
        {picked?.when} <b className="text-ink">{picked?.figure}</b>
      </p>
      <div role="img" aria-label={label} className="pt-3 pr-1.5 pl-10">
        <div
          onPointerMove={point}
          onPointerDown={point}
          className="relative h-32 touch-pan-y whitespace-nowrap lg:h-52"
        >
          {ticks.map((tick) => (
            <div key={tick} className="absolute inset-x-0 border-t" style={{ top: `${down(tick)}%` }}>
              <span className="absolute right-full -translate-y-1/2 pr-1.5">{tickName(tick)}</span>
            </div>
          ))}
          {breaks.map(({ x, name }, index) => {
            const next = breaks[index + 1];
            const room = (next ? across(next.x) : 100) - across(x);
            return (
              <div
                key={x}
                className="absolute inset-y-0 border-l border-dashed border-ink"
                style={{ left: `${across(x)}%` }}
              >
                {(room >= NAME_WIDTH || !next) && (
                  <span
                    className={classes(
                      "absolute max-w-24 truncate px-1 text-ink",
                      room < NAME_WIDTH && "top-4 right-px",
                    )}
                  >
                    {name}
                  </span>
                )}
              </div>
            );
          })}
          <svg
            aria-hidden
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            className="absolute size-full overflow-visible"
          >
            {lines.map((line) => (
              <polyline
                key={line[0]?.x}
                points={pathOf(line)}
                vectorEffect="non-scaling-stroke"
                strokeLinejoin="round"
                className="fill-none stroke-accent stroke-2"
              />
            ))}
          </svg>
          {points
            .filter((each) => each === picked || points.length <= MOST_DOTS)
            .map((each) => (
              <span
                key={each.x}
                className={classes(
                  "absolute -translate-1/2",
                  each === picked ? "size-2.5 border-2 border-ink bg-canvas" : "size-1 bg-ink",
                )}
                style={{ left: `${across(each.x)}%`, top: `${down(each.y)}%` }}
              />
            ))}
        </div>
        <div className={classes("flex pt-1.5", to > from ? "justify-between" : "justify-center")}>
          <span>{plot.fromName}</span>
          {to > from && <span>{plot.toName}</span>}
        </div>
      </div>
      <details onToggle={({ currentTarget }) => setListed(currentTarget.open)} className="text-ink">
        <summary className="py-3.5 text-xs">{t(m.asTable)}</summary>
        {isListed && (
          <DataTable
            label={label}
            rows={points.toReversed()}
            rowKey={({ x }) => x}
            columns={[
              { title: t(m.when), cell: ({ when }) => when },
              { title: plot.measure, cell: ({ figure }) => figure },
            ]}
          />
        )}
      </details>
    </div>
  );
}
