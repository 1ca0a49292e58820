import type { ReactNode } from "react";
import { classes } from "./classes.ts";

export interface Column<Row> {
  title: ReactNode;
  cell(row: Row): ReactNode;
  numeric?: boolean;
  sort?: "ascending" | "descending";
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  rowKey(row: Row, index: number): string | number;
}

/** Scrolls sideways by itself when it is wider than the screen, so that the page never does. */
export function DataTable<Row>({ label, columns, rows, rowKey }: TableProps<Row>): ReactNode {
  const cellClasses = (column: Column<Row>): string =>
    classes("px-1.5 py-1.5 first:pl-0 last:pr-0", column.numeric ? "text-right whitespace-nowrap" : "text-left");
  const keyed = columns.map((column, key) => ({ ...column, key }));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
    <div tabIndex={0} className="relative overflow-x-auto">
      <table aria-label={label} className="w-full text-[13px] [overflow-wrap:break-word]">
        <thead>
          <tr className="border-b border-ink/40 text-mute">
            {keyed.map((column) => (
              <th
                key={column.key}
                scope="col"
                aria-sort={column.sort}
                className={classes(cellClasses(column), "font-medium")}
              >
                {column.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={rowKey(row, index)} className="border-b last:border-b-0">
              {keyed.map((column) => (
                <td key={column.key} className={cellClasses(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
