import lz from "lz-string";
import { BackupProblem } from "./problem.ts";

/** About what LocalStorage can hold beside its journal and the game that it replaces. */
export const MAX_SAVE_CHARS = 1_000_000;

const DIGIT_BITS = 5;
const WORD_BITS = 16;
const END_CODE = 2;

function toBits(numbers: number[], width: number): string {
  return numbers.map((number) => number.toString(2).padStart(width, "0")).join("");
}

function fromBits(bits: string, width: number): number[] {
  const groups = bits.match(new RegExp(`.{1,${width}}`, "g")) ?? [];
  return groups.map((group) => Number.parseInt(group.padEnd(width, "0"), 2));
}

/**
 * How long lz-string's output would be, or nothing if the stream is broken. The library has no limit, and its output
 * can grow with the square of its input; this follows the same codes and keeps only each dictionary entry's length.
 */
function expandedLength(bits: string): number | undefined {
  let offset = 0;
  const read = (width: number): number => {
    let value = 0;
    for (let place = 0; place < width; place++) if (bits[offset++] === "1") value |= 1 << place;
    return value;
  };
  // Codes 0 and 1 bring a new character of 8 or 16 bits, and 2 ends the stream.
  const lengths = [0, 0, 0];
  let [total, previous] = [0, 0];
  while (offset < bits.length) {
    let code = read(32 - Math.clz32(lengths.length));
    if (code === END_CODE) return total;
    if (code < END_CODE) {
      read(code === 0 ? 8 : 16);
      code = lengths.push(1) - 1;
    }
    if (previous > 0) lengths.push(previous + 1);
    const length = lengths[code];
    if (length === undefined) return undefined;
    total += length;
    previous = length;
  }
  return undefined;
}

/** lz-string's bits in the digits 0-9 and A-V, which no messenger formats and which QR codes hold compactly. */
export function compress(text: string): string {
  if (text.length > MAX_SAVE_CHARS) throw new BackupProblem("tooLarge");
  const words = lz
    .compress(text)
    .split("")
    .map((word) => word.charCodeAt(0));
  return fromBits(toBits(words, WORD_BITS), DIGIT_BITS)
    .map((digit) => digit.toString(32))
    .join("")
    .toUpperCase();
}

export function decompress(digits: string): string {
  const bits = toBits(
    [...digits].map((digit) => Number.parseInt(digit, 32)),
    DIGIT_BITS,
  );
  const length = expandedLength(bits);
  if (length === undefined) throw new BackupProblem("altered");
  if (length > MAX_SAVE_CHARS) throw new BackupProblem("tooLarge");
  return lz.decompress(
    fromBits(bits, WORD_BITS)
      .map((word) => String.fromCharCode(word))
      .join(""),
  );
}
