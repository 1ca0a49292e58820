import Papa from "papaparse";
import { bestOf } from "../../../game/kernel/lists.ts";
import type { Localized } from "../../../game/kernel/locale.ts";
import { fileProblems as m } from "../../../i18n/admin/sheets.ts";
import { headingOf, isId, type SheetColumn } from "./columns.ts";
import { columnLabel, type SheetProblem } from "./problem.ts";
import type { HeadingReader } from "./spellings.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_HEADER_ROW = 50;
const MAX_COLUMNS = 500;
const NO_HEADER: SheetProblem = { message: m.noHeader, params: { rows: MAX_HEADER_ROW } };

/** What a workbook knows of a cell, beside its text. */
export interface CellMark {
  fault?: Localized;
  /** A number whose format hides no digit. */
  isExact?: boolean;
}

export interface SheetRow {
  /** As the spreadsheet shows it. */
  number: number;
  /** Trimmed. */
  cells: string[];
  marks?: (CellMark | undefined)[];
}

/** One sheet of a workbook. */
export interface Tab {
  name: string;
  rows: SheetRow[];
}

/** A file's rows, without the empty ones. */
export interface Grid {
  titles: SheetRow[];
  header: SheetRow;
  rows: SheetRow[];
  /** A broken quote swallows what follows it, so `rows` ends there. */
  brokenQuote?: SheetProblem;
}

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  // Papa sees an opening quote only right after a delimiter, and people type a space there.
  const quotedCell = new RegExp(`(^|[${delimiter}\\n]) *("[^"]*(?:""[^"]*)*") *(?=[${delimiter}\\n]|$)`, "g");
  return Papa.parse<string[]>(text.replace(quotedCell, "$1$2"), { delimiter, newline: "\n", preview });
}

/** The header is the row that names the id and the most columns. */
export function findHeader<Source extends { rows: SheetRow[] }>(
  sources: Source[],
  read: HeadingReader,
): { source: Source; header: SheetRow } | undefined {
  const candidates = sources.flatMap((source) =>
    source.rows
      .filter(({ number }) => number <= MAX_HEADER_ROW)
      .map((header) => {
        const named = header.cells.slice(0, MAX_COLUMNS).flatMap((cell) => read(cell).slice(0, 1));
        return { source, header, named };
      }),
  );
  const withId = candidates.filter(({ named }) => named.some(isId));
  return bestOf(withId, ({ named }) => named.length)[0];
}

function numbered(data: string[][]): SheetRow[] {
  return data.map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => cell.trim()) }));
}

function isFilled({ cells }: SheetRow): boolean {
  return cells.some((cell) => cell !== "");
}

function gridAround(header: SheetRow, all: SheetRow[]): Grid | SheetProblem {
  if (header.cells.findLastIndex((heading) => heading !== "") >= MAX_COLUMNS)
    return { row: header.number, message: m.tooWide, params: { max: MAX_COLUMNS } };
  const rows = all.filter(isFilled);
  return {
    titles: rows.filter(({ number }) => number < header.number),
    header,
    rows: rows.filter(({ number }) => number > header.number),
  };
}

export function gridOfTab(tab: Tab, read: HeadingReader): Grid | SheetProblem {
  if (!tab.rows.some(isFilled)) return { message: m.empty };
  const found = findHeader([tab], read);
  return found ? gridAround(found.header, tab.rows) : NO_HEADER;
}

export function gridOfText(file: string, read: HeadingReader): Grid | SheetProblem {
  // Excel neither shows nor numbers a `sep=` line.
  const text = file.replace(/\r\n?/g, "\n").replace(/^"?sep=."?\n/i, "");
  if (text.trim() === "") return { message: m.empty };
  // The delimiter is the one that shows the header.
  const splits = DELIMITERS.map((delimiter) => ({
    delimiter,
    rows: numbered(parse(text, delimiter, MAX_HEADER_ROW).data),
  }));
  const found = findHeader(splits, read);
  if (!found) return NO_HEADER;

  const { data, errors } = parse(text, found.source.delimiter);
  const brokenAt = errors.find(({ row = 0 }) => row + 1 >= found.header.number)?.row;
  const brokenQuote = brokenAt === undefined ? undefined : { message: m.brokenQuote, row: brokenAt + 1 };
  if (brokenQuote?.row === found.header.number) return brokenQuote;
  return { ...gridAround(found.header, numbered(data.slice(0, brokenAt))), brokenQuote };
}

/** Where in a row each column stands. */
export type SheetLayout = Map<SheetColumn, number>;

export function readLayout(header: SheetRow, read: HeadingReader): { layout: SheetLayout; problems: SheetProblem[] } {
  const layout: SheetLayout = new Map();
  const problems = header.cells.flatMap((heading, index): SheetProblem[] => {
    if (heading === "") return [];
    const place = { row: header.number, column: columnLabel(index, heading) };
    const meant = read(heading);
    const [column] = meant;
    if (!column) return [{ ...place, message: m.unknownColumn }];
    if (meant.length > 1)
      return [{ ...place, message: m.ambiguousColumn, params: { options: meant.map(headingOf).join(", ") } }];
    const first = layout.get(column);
    if (first !== undefined) return [{ ...place, message: m.repeatedColumn, params: { first: columnLabel(first) } }];
    layout.set(column, index);
    return [];
  });
  return { layout, problems };
}

/** Finds a row whose cells may have slid under the wrong headings. Empty cells that end every row alike are fine. */
export function raggedFinder({ header, rows }: Grid): (row: SheetRow) => SheetProblem | undefined {
  const expected = header.cells.findLastIndex((heading) => heading !== "") + 1;
  const widest = Math.max(header.cells.length, Math.min(...rows.map(({ cells }) => cells.length)));
  return ({ number: row, cells }) => {
    const stray = cells.findIndex((cell, index) => cell !== "" && !header.cells[index]);
    if (cells.length < expected || cells.length > widest || stray >= header.cells.length)
      return { row, message: m.ragged, params: { found: cells.length, expected } };
    return stray < 0 ? undefined : { row, column: columnLabel(stray), message: m.noHeading };
  };
}
