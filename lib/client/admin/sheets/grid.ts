import Papa from "papaparse";
import { at, bestOf } from "../../../game/core/lists.ts";
import { fileProblems as m } from "../../../i18n/admin-sheets.ts";
import { type Column, headingOf, isId } from "./columns.ts";
import { columnLabel, type SheetProblem } from "./problem.ts";
import type { HeadingReader } from "./spellings.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_HEADER_ROW = 50;
const MAX_COLUMNS = 500;

export interface Row {
  /** As the spreadsheet shows it. */
  number: number;
  /** Trimmed. */
  cells: string[];
}

/** A file's rows, without the empty ones. */
export interface Grid {
  titles: Row[];
  header: Row;
  rows: Row[];
  /** A broken quote swallows what follows it, so `rows` ends there. */
  brokenQuote?: SheetProblem;
}

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  // Papa sees an opening quote only right after a delimiter, and people type a space there.
  const quotedCell = new RegExp(`(^|[${delimiter}\\n]) *("[^"]*(?:""[^"]*)*") *(?=[${delimiter}\\n]|$)`, "g");
  return Papa.parse<string[]>(text.replace(quotedCell, "$1$2"), { delimiter, newline: "\n", preview });
}

/** The header is the row that names the id and the most columns, and the delimiter is the one that shows it. */
function findHeader(text: string, read: HeadingReader): { delimiter: string; index: number } | undefined {
  const candidates = DELIMITERS.flatMap((delimiter) =>
    parse(text, delimiter, MAX_HEADER_ROW).data.map((cells, index) => {
      const named = cells.slice(0, MAX_COLUMNS).flatMap((cell) => read(cell).slice(0, 1));
      return { delimiter, index, named };
    }),
  );
  const withId = candidates.filter(({ named }) => named.some(isId));
  return bestOf(withId, ({ named }) => named.length)[0];
}

export function readGrid(file: string, read: HeadingReader): Grid | SheetProblem {
  // Excel neither shows nor numbers a `sep=` line.
  const text = file.replace(/\r\n?/g, "\n").replace(/^"?sep=."?\n/i, "");
  if (text.trim() === "") return { message: m.empty };
  const found = findHeader(text, read);
  if (!found) return { message: m.noHeader, params: { rows: MAX_HEADER_ROW } };

  const { data, errors } = parse(text, found.delimiter);
  const brokenAt = errors.find(({ row = 0 }) => row >= found.index)?.row;
  const brokenQuote = brokenAt === undefined ? undefined : { message: m.brokenQuote, row: brokenAt + 1 };
  if (brokenQuote && brokenAt === found.index) return brokenQuote;
  const rows = data
    .slice(0, brokenAt)
    .flatMap((cells, index) =>
      cells.some((cell) => cell.trim()) ? [{ number: index + 1, cells: cells.map((cell) => cell.trim()) }] : [],
    );
  const position = rows.findIndex(({ number }) => number > found.index);
  const header = at(rows, position);
  if (header.cells.findLastIndex((heading) => heading !== "") >= MAX_COLUMNS)
    return { row: header.number, message: m.tooWide, params: { max: MAX_COLUMNS } };
  return { titles: rows.slice(0, position), header, rows: rows.slice(position + 1), brokenQuote };
}

/** Where in a row each column stands. */
export type Layout = Map<Column, number>;

export function readLayout(header: Row, read: HeadingReader): { layout: Layout; problems: SheetProblem[] } {
  const layout: Layout = new Map();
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
export function raggedFinder({ header, rows }: Grid): (row: Row) => SheetProblem | undefined {
  const expected = header.cells.findLastIndex((heading) => heading !== "") + 1;
  const widest = Math.max(header.cells.length, Math.min(...rows.map(({ cells }) => cells.length)));
  return ({ number: row, cells }) => {
    const stray = cells.findIndex((cell, index) => cell !== "" && !header.cells[index]);
    if (cells.length < expected || cells.length > widest || stray >= header.cells.length)
      return { row, message: m.ragged, params: { found: cells.length, expected } };
    return stray < 0 ? undefined : { row, column: columnLabel(stray), message: m.noHeading };
  };
}
