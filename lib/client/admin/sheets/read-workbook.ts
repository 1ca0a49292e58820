import { unzipSync } from "fflate";
import type { Cell, CellValue, Sheet as Worksheet } from "hucre";
import { readXlsx } from "hucre/xlsx";
import { cellProblems, fileProblems as m } from "../../../i18n/admin/sheets.ts";
import type { CellMark, SheetRow, Tab } from "./grid.ts";
import type { SheetProblem } from "./problem.ts";

/** A thousand cards with lore in four languages unpack to about 3 MB. */
const MAX_UNPACKED_MEGABYTES = 50;

function unpackedBytes(bytes: Uint8Array): number {
  let total = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      total += originalSize;
      return false;
    },
  });
  return total;
}

/** Without the parts that are shown as they stand, such as a quoted “%”. */
function formatOf(cell: Cell | undefined): string {
  return (cell?.style?.numFmt ?? "General").replace(/"[^"]*"|[\\_*].|\[[^\]]*\]/g, "");
}

function textOf(value: CellValue, cell: Cell | undefined): string {
  if (value instanceof Date) return value.toJSON()?.replace(/(T00:00)?:00\.000Z|\.\d+Z/, "") ?? "#NUM!";
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (typeof value !== "number") return (value ?? "").trim();
  const isPercent = formatOf(cell).includes("%");
  // Nine decimals are more than any column has, and drop the noise in a formula's result.
  return `${Number((isPercent ? value * 100 : value).toFixed(9))}${isPercent ? "%" : ""}`;
}

function markOf(value: CellValue, cell: Cell | undefined): CellMark | undefined {
  if (cell?.type === "error") return { fault: cellProblems.errorCell };
  if (cell?.formula !== undefined && value === null) return { fault: cellProblems.noResult };
  if (value instanceof Date) return { fault: cellProblems.date };
  return typeof value === "number" && /General|\.[0#]{4}/i.test(formatOf(cell)) ? { isExact: true } : undefined;
}

function rowsOf({ rows, cells, merges = [] }: Worksheet): SheetRow[] {
  return rows.flatMap((values, row) => {
    if (values.every((value) => value === null)) return [];
    const spans = merges.filter(({ startRow, endRow }) => startRow <= row && row <= endRow);
    const details = values.map((_, column) => cells?.get(`${row},${column}`));
    const marks = values.map((value, column) =>
      // All but the first of merged cells look filled and are empty.
      value === null && spans.some(({ startCol, endCol }) => startCol <= column && column <= endCol)
        ? { fault: cellProblems.merged }
        : markOf(value, details[column]),
    );
    return [{ number: row + 1, cells: values.map((value, column) => textOf(value, details[column])), marks }];
  });
}

/** The sheets that a person sees in the workbook. */
export async function readWorkbook(bytes: Uint8Array): Promise<Tab[] | SheetProblem> {
  try {
    if (unpackedBytes(bytes) > MAX_UNPACKED_MEGABYTES * 1_000_000)
      return { message: m.tooLargeUnpacked, params: { megabytes: MAX_UNPACKED_MEGABYTES } };
    const { sheets } = await readXlsx(bytes, {
      readStyles: true,
      sheets: ({ hidden, veryHidden }) => !hidden && !veryHidden,
    });
    const tabs = sheets.map((sheet) => ({ name: sheet.name, rows: rowsOf(sheet) }));
    return tabs.length > 0 ? tabs : { message: m.empty };
  } catch {
    return { message: m.workbook };
  }
}
