import { at } from "../../../game/kernel/lists.ts";
import { type Change, diff } from "../../../game/publishing/diff.ts";
import { cellProblems, fileProblems as m } from "../../../i18n/admin/sheets.ts";
import { isId, listShapeOf, type Sheet, sheetColumnsOf } from "./columns.ts";
import { decode, type Encoding } from "./file.ts";
import {
  findHeader,
  type Grid,
  gridOfTab,
  gridOfText,
  raggedFinder,
  readLayout,
  type SheetLayout,
  type SheetRow,
  type Tab,
} from "./grid.ts";
import type { SheetProblem } from "./problem.ts";
import { identifyRows, placed, type RowContext, readRow } from "./rows.ts";
import { fold, type HeadingReader, headingReader, spellingsOf } from "./spellings.ts";

/** How many items one import may add to a list inside an entry. */
const SPARE_ITEMS = 20;

/** All of a file's changes, or none of them. */
export type Imported = { changes: Change[]; problems?: undefined } | { changes?: undefined; problems: SheetProblem[] };

function hasDecimalCommas({ rows }: Grid, layout: SheetLayout): boolean {
  const numeric = [...layout].filter(([{ shape }]) => shape.type === "number");
  const plainly = /^\d+,(\d{1,2}|\d{4,})\s*%?$|^0,\d/;
  return rows.some(({ cells }) => numeric.some(([, index]) => plainly.test(cells[index] ?? "")));
}

/** Sorting a sheet can move its header down among the entries, and those above it must not pass for titles. */
function isEntry(title: SheetRow, context: RowContext): boolean {
  const filled = title.cells.filter((cell) => cell !== "").length;
  return (
    filled > Math.max(2, context.layout.size / 2) || (filled > 1 && identifyRows(title, context).current !== undefined)
  );
}

function readEntries(grid: Grid, context: RowContext): { changes: Change[]; problems: SheetProblem[] } {
  const findRagged = raggedFinder(grid);
  const rowOfId = new Map<unknown, number>();
  const changes: Change[] = [];
  const problems = grid.rows.flatMap((row) => {
    const ragged = findRagged(row);
    if (ragged) return [ragged];
    const { id, current } = identifyRows(row, context);
    const first = rowOfId.get(id);
    if (first !== undefined)
      return [
        placed({ message: cellProblems.repeatedId, params: { first: String(first) } }, row, context.idColumn, context),
      ];
    if (id !== undefined) rowOfId.set(id, row.number);
    const entry = readRow(row, current, context);
    if (Array.isArray(entry)) return entry;
    changes.push(...diff(current, entry, [context.sheet.section, String(entry.id)]));
    return [];
  });
  return { changes, problems };
}

function importGrid(sheet: Sheet, gridFor: (read: HeadingReader) => Grid | SheetProblem): Imported {
  const columns = sheetColumnsOf(sheet, SPARE_ITEMS);
  const readHeading = headingReader(columns);
  const grid = gridFor(readHeading);
  if ("message" in grid) return { problems: [grid] };
  const { max } = listShapeOf(sheet);
  const tooMany = { problems: [{ message: m.tooMany, params: { max } }] };
  if (grid.rows.length > max) return tooMany;

  const { layout, problems: inHeader } = readLayout(grid.header, readHeading);
  const context: RowContext = {
    sheet,
    columns,
    idColumn: at(columns.filter(isId), 0),
    layout,
    header: grid.header,
    hasDecimalCommas: hasDecimalCommas(grid, layout),
  };
  const { changes, problems: inRows } = readEntries(grid, context);
  const problems = [
    ...grid.titles
      .filter((row) => isEntry(row, context))
      .map(({ number }) => ({ row: number, message: m.aboveHeader })),
    ...inHeader,
    ...inRows,
    ...(grid.brokenQuote ? [grid.brokenQuote] : []),
  ];
  if (problems.length > 0) return { problems };
  if (grid.rows.length === 0) return { problems: [{ row: grid.header.number, message: m.noRows }] };
  const added = changes.filter(({ path }) => path.length === 2);
  return sheet.entries.length + added.length > max ? tooMany : { changes };
}

export function importSheet(sheet: Sheet, bytes: Uint8Array, encoding: Encoding): Imported {
  const text = decode(bytes, encoding);
  return typeof text === "string" ? importGrid(sheet, (read) => gridOfText(text, read)) : { problems: [text] };
}

export function importTab(sheet: Sheet, tab: Tab): Imported {
  return importGrid(sheet, (read) => gridOfTab(tab, read));
}

/** The one named after the list, or else the one whose header fits it best. */
export function likeliestTab(sheet: Sheet, tabs: Tab[]): Tab {
  const names = spellingsOf(sheet.section);
  return (
    tabs.find(({ name }) => names.includes(fold(name))) ??
    findHeader(tabs, headingReader(sheetColumnsOf(sheet, SPARE_ITEMS)))?.source ??
    at(tabs, 0)
  );
}
