import { fileProblems as m } from "../../../i18n/admin-sheets.ts";
import type { SheetProblem } from "./problem.ts";

/** As large as a config that the server accepts. */
export const MAX_MEGABYTES = 3;

/** By the names that `TextDecoder` knows. In a browser, `euc-kr` is all of CP949. */
export const ENCODINGS = ["utf-8", "euc-kr", "shift_jis", "gb18030", "windows-1252", "utf-16"] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** How .xlsx, .ods and .numbers files begin, and how .xls files do. */
const WORKBOOK_SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

export async function readBytes(file: Blob): Promise<Uint8Array | SheetProblem> {
  if (file.size > MAX_MEGABYTES * 1_000_000) return { message: m.tooLarge, params: { megabytes: MAX_MEGABYTES } };
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    return { message: m.unreadable };
  }
}

export function decode(bytes: Uint8Array, encoding: Encoding): string | SheetProblem {
  if (WORKBOOK_SIGNATURES.some((signature) => signature.every((byte, index) => bytes[index] === byte)))
    return { message: m.workbook };
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes("\0") ? { message: m.wrongEncoding } : text;
  } catch {
    return { message: m.wrongEncoding };
  }
}
