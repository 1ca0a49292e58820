import { PPM_PER_PERCENT } from "../../game/kernel/schema.ts";

// Numbers as staff type them. What cannot be read is NaN, which the config's schema then refuses at the field.

/** Also turns full-width digits, as a Korean or Japanese keyboard types them, into plain ones. */
function tidy(text: string): string {
  return text.normalize("NFKC").trim();
}

/** The sign and digits, the mark that groups thousands, and the mark before decimals that are all zero. */
const INTEGER = /^([+-]?(?:\d+|[1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3})*))(?:([.,])(?:0{1,2}|0{4,}))?$/;

/** `1000`, `1,000`, `1 000`, `1000.00` or `1.000,00`, but not `1.000`, which is one to some and a thousand to others. */
export function readInteger(text: string): number {
  const typed = tidy(text);
  const [, digits, grouping, decimalMark] = INTEGER.exec(typed) ?? [];
  if (digits === undefined || (grouping && grouping === decimalMark) || /^[+-]?\d+\.\d{3}$/.test(typed))
    return Number.NaN;
  return Number(digits.replace(/[^\d-]/g, ""));
}

/** A percentage such as `1.5`, `1,5` or `1.5%`, in parts per million. No rate has thousands, so a comma is decimal. */
export function readPercent(text: string): number {
  const [, whole, decimals = ""] = /^(?=[.,]?\d)(\d*)(?:[.,](\d{0,4})0*)?\s*%?$/.exec(tidy(text)) ?? [];
  return whole === undefined ? Number.NaN : Number(whole) * PPM_PER_PERCENT + Number(decimals.padEnd(4, "0"));
}

export function writePercent(partsPerMillion: number): string {
  return String(partsPerMillion / PPM_PER_PERCENT);
}
