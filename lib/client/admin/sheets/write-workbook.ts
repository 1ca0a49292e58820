import type { CellValue } from "hucre";
import { writeXlsx } from "hucre/xlsx";
import type { Shape } from "../shape.ts";
import { unguard } from "./apostrophes.ts";
import { writeCell } from "./cells.ts";
import { headingOf, type Sheet, sheetColumnsOf, valueIn } from "./columns.ts";
import { damageIn } from "./damage.ts";

const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const TEXT_WIDTH = 24;

function cellOf(shape: Shape, value: unknown): CellValue {
  if (value === undefined || value === null) return null;
  if (typeof value === "boolean") return value;
  const text = writeCell(shape, value);
  if (typeof value === "number") return shape.kind === "instant" ? text : Number(text);
  // A text cell never runs as a formula, so it has an apostrophe only where the import would need one.
  const plain = String(value);
  const cell = unguard(plain).text === plain && !damageIn(plain.normalize()) ? plain : text;
  // The format reads `_x0041_` as a character's code, and the library does not escape it.
  return cell.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");
}

export async function writeWorkbook(sheet: Sheet): Promise<Blob> {
  const columns = sheetColumnsOf(sheet, 1);
  const rows = sheet.entries.map((entry) => columns.map(({ shape, path }) => cellOf(shape, valueIn(entry, path))));
  const widths = columns.map((column) => ({
    width: Math.max(headingOf(column).length + 2, column.shape.type === "text" ? TEXT_WIDTH : 12),
  }));
  const bytes = await writeXlsx({
    sheets: [
      {
        name: sheet.section,
        columns: widths,
        rows: [columns.map(headingOf), ...rows],
        freezePane: { rows: 1, columns: 1 },
      },
    ],
  });
  return new Blob([new Uint8Array(bytes)], { type: XLSX_TYPE });
}
