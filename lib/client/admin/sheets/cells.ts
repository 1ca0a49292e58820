import { Temporal } from "temporal-polyfill";
import { adminMessages } from "../../../i18n/admin/messages.ts";
import { cellProblems as m } from "../../../i18n/admin/sheets.ts";
import type { Shape } from "../shape.ts";
import { readInteger, readPercent, writePercent } from "../typed-numbers.ts";
import { guard, unguard } from "./apostrophes.ts";
import { damageIn } from "./damage.ts";
import type { SheetProblem } from "./problem.ts";
import { fold, spellingsOf } from "./spellings.ts";

// Excel writes TRUE and FALSE in its own language.
const YES = ["true", "1", "y", "wahr", "vrai", "verdadero", ...Object.values(adminMessages.yes)].map(fold);
const NO = ["false", "0", "n", "falsch", "faux", "falso", ...Object.values(adminMessages.no)].map(fold);

export function writeCell(shape: Shape, value: unknown): string {
  if (value === undefined || value === null) return "";
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (typeof value !== "number") return guard(String(value));
  if (shape.kind === "instant") return new Date(value).toISOString();
  // With a percent sign, Excel would show and save 99.899% as 99.90%.
  return shape.kind === "ppm" ? writePercent(value) : String(value);
}

export type Reading = { value: unknown; problem?: undefined } | { value?: undefined; problem: SheetProblem };

/** What a cell's meaning depends on, beside its column. */
export interface CellContext {
  /** Some number in the file plainly has a decimal comma. */
  hasDecimalCommas: boolean;
}

function readInstant(text: string): Reading {
  try {
    return { value: Temporal.Instant.from(text).epochMilliseconds };
  } catch {
    return { problem: { message: m.notInstant } };
  }
}

/** A cell in the scientific format saves 84.5 as `8.45E+01`. */
function withoutExponent(text: string): string {
  return /^\d+([.,]\d+)?E[+-]?\d{1,2}$/i.test(text) ? String(Number(text.replace(",", "."))) : text;
}

function readNumber({ kind }: Shape, text: string, { hasDecimalCommas }: CellContext): Reading {
  if (kind === "instant") return readInstant(text);
  const typed = withoutExponent(kind === "sns" ? text.replace(/SNS$/i, "").trim() : text);
  const [, separator] = /^-?[1-9]\d{0,2}([.,])\d{3}$/.exec(typed.normalize("NFKC")) ?? [];
  if (kind !== "ppm" && (separator === "." || (separator === "," && hasDecimalCommas)))
    return { problem: { message: m.ambiguousNumber } };
  const value = kind === "ppm" ? readPercent(typed) : readInteger(typed);
  return Number.isFinite(value) ? { value } : { problem: { message: kind === "ppm" ? m.notPercent : m.notInteger } };
}

/** A program that saves in a narrow encoding writes `?` for each character that the encoding lacks. */
function lostCharacters(text: string, current: string): boolean {
  const standsFor = (mark: string, index: number): boolean =>
    text[index] === current[index] || (mark === "?" && current.charCodeAt(index) > 127);
  return text.length === current.length && text.split("").every(standsFor);
}

function readText(cell: string, current: unknown): Reading {
  const { text, isGuarded } = unguard(cell);
  const value = text.normalize("NFC");
  const before = typeof current === "string" ? current.normalize("NFC") : "";
  if (value === before || cell === current) return { value: current };
  // An apostrophe that the export wrote says nothing about what became of the text behind it.
  const isMeant = isGuarded && !unguard(guard(before)).isGuarded;
  if (value.includes("\ufffd") || (!isMeant && lostCharacters(value, before)))
    return { problem: { message: m.lostCharacters } };
  const message = /\p{Cc}/u.test(value) ? m.notOneLine : isGuarded ? undefined : damageIn(value);
  return message ? { problem: { message } } : { value };
}

function readChoice(shape: Shape & { type: "choice" }, text: string): Reading {
  const { options } = shape;
  const meant = options.filter((option) => spellingsOf(`${shape.key}.${option}`).includes(fold(text)));
  if (options.includes(text)) return { value: text };
  if (meant.length === 1) return { value: meant[0] };
  return { problem: { message: m.notChoice, params: { options: options.join(", ") } } };
}

function readBoolean(text: string): Reading {
  // Not folded, or -1 and 0.1 would pass for words.
  const word = text.normalize("NFKC").toLowerCase();
  return YES.includes(word) || NO.includes(word)
    ? { value: YES.includes(word) }
    : { problem: { message: m.notBoolean } };
}

/** `current` is what the draft holds in this place. An empty cell has no value. */
export function readCell(shape: Shape, text: string, current: unknown, context: CellContext): Reading {
  if (text === "") return { value: undefined };
  if (shape.type === "number") return readNumber(shape, text, context);
  if (shape.type === "choice") return readChoice(shape, text);
  return shape.type === "boolean" ? readBoolean(text) : readText(text, current);
}
