import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Sides } from "@/lib/game/publishing/forecast.ts";
import { publishMessages as m } from "@/lib/i18n/admin/editor.ts";
import { classes } from "../../ui/classes.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";

export interface ComparedMeasure extends Sides<number> {
  name: string;
  write(value: number): string;
}

/** Each pair is drawn to its own scale, so that a change in a 0.02% chance shows beside an 85% one. */
function Bar({ measure, side }: { measure: ComparedMeasure; side: keyof Sides<number> }): ReactNode {
  const value = measure[side];
  const scale = Math.max(...[measure.before, measure.after].filter(Number.isFinite));
  const changed = side === "after" && measure.write(measure.before) !== measure.write(value);
  return (
    <div className={classes("min-w-20", changed && "font-bold text-accent-deep")}>
      {measure.write(value)} {changed && (value > measure.before ? "▲" : "▼")}
      <div className="h-2 bg-card">
        {Number.isFinite(value) && value > 0 && (
          <div
            className={classes("h-full", changed ? "bg-accent" : "bg-ash")}
            style={{ width: `${(value / scale) * 100}%` }}
          />
        )}
      </div>
    </div>
  );
}

/** A bar chart of old beside new, which a screen reader gets as a table. */
export function Comparison({ title, measures }: { title: string; measures: ComparedMeasure[] }): ReactNode {
  const t = useTranslate();
  const bars = (["before", "after"] as const).map(
    (side): Column<ComparedMeasure> => ({
      title: t(m[side]),
      cell: (measure) => <Bar measure={measure} side={side} />,
    }),
  );
  return (
    <div className="min-w-0 [&_table]:table-fixed">
      <DataTable
        label={title}
        rows={measures}
        rowKey={({ name }) => name}
        columns={[{ title: <b className="text-ink">{title}</b>, cell: ({ name }) => name }, ...bars]}
      />
    </div>
  );
}
