import { fileProblems as m } from "../../../i18n/admin/sheets.ts";
import type { Tab } from "./grid.ts";
import type { SheetProblem } from "./problem.ts";

/** As large as a config that the server accepts. */
export const MAX_MEGABYTES = 3;

/** By the names that `TextDecoder` knows. In a browser, `euc-kr` is all of CP949. */
export const ENCODINGS = ["utf-8", "euc-kr", "shift_jis", "gb18030", "windows-1252", "utf-16"] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** How .xlsx files and other zips begin, and how .xls files and workbooks with a password do. */
const WORKBOOK_SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

async function readBytes(file: Blob): Promise<Uint8Array | SheetProblem> {
  if (file.size > MAX_MEGABYTES * 1_000_000) return { message: m.tooLarge, params: { megabytes: MAX_MEGABYTES } };
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    return { message: m.unreadable };
  }
}

/** A workbook's sheets, or the bytes of a text, whose encoding staff pick. */
export async function openFile(file: Blob): Promise<Tab[] | Uint8Array | SheetProblem> {
  const bytes = await readBytes(file);
  if (!(bytes instanceof Uint8Array)) return bytes;
  const isWorkbook = WORKBOOK_SIGNATURES.some((signature) => signature.every((byte, index) => bytes[index] === byte));
  return isWorkbook ? (await import("./read-workbook.ts")).readWorkbook(bytes) : bytes;
}

export function decode(bytes: Uint8Array, encoding: Encoding): string | SheetProblem {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes("\0") ? { message: m.wrongEncoding } : text;
  } catch {
    return { message: m.wrongEncoding };
  }
}
