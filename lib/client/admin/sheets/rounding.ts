import { PPM_PER_PERCENT } from "../../../game/kernel/schema.ts";
import type { SheetColumn } from "./columns.ts";

// A spreadsheet saves a number as it shows it, so a cell's format can round a value that nobody meant to change.

/** A number that a row changes. */
export interface Edit {
  column: SheetColumn;
  text: string;
  value: number;
  held: number;
  /** From a workbook's cell whose format hides no digit. */
  isExact: boolean;
}

function digitsOf(text: string): { decimals: string; exponent?: string } {
  const [, decimals = "", exponent] = /(?:[.,](\d+))?(?:E([+-]?\d+))?\s*%?$/i.exec(text.normalize("NFKC")) ?? [];
  return { decimals, exponent };
}

/** Whether the value that it replaces would be shown as this very text. */
function couldBeRounded({ column, text, value, held, isExact }: Edit): boolean {
  const { decimals, exponent } = digitsOf(text);
  const isRate = column.shape.kind === "ppm";
  if (isExact || !(isRate || exponent)) return false;
  const lastDigit = (isRate ? PPM_PER_PERCENT : 1) * 10 ** (Number(exponent ?? 0) - decimals.length);
  return 2 * Math.abs(value - held) <= Math.round(lastDigit);
}

/** A person does type 2 for 1.5, so a short number counts only if it loses a rate whole, or no edit beside it is real. */
export function roundedAmong(edits: Edit[]): Edit[] {
  const suspects = edits.filter(couldBeRounded);
  const rates = edits.filter(({ column }) => column.shape.kind === "ppm");
  if (rates.length > 1 && rates.every((edit) => suspects.includes(edit))) return suspects;
  return suspects.filter(({ text, value }) => {
    const { decimals, exponent } = digitsOf(text);
    return value === 0 || exponent !== undefined || decimals.length > 1 || decimals === "0" || text.endsWith("%");
  });
}
