import type { Localized } from "../../../game/kernel/locale.ts";
import type { Params } from "../../../game/kernel/refusal.ts";

/** One reason why a file is refused. */
export interface SheetProblem {
  message: Localized;
  params?: Params;
  /** As a spreadsheet numbers its rows: from 1, counting titles and empty rows. */
  row?: number;
  /** The spreadsheet's letter and the heading, or the heading alone for a column that the file lacks. */
  column?: string;
}

const MAX_QUOTED = 40;

/** A cell's text, short enough to quote in a message. */
export function excerpt(text: string): string {
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED).toWellFormed()}…` : text;
}

function letterOf(index: number): string {
  return index < 0 ? "" : letterOf(Math.floor(index / 26) - 1) + String.fromCharCode(65 + (index % 26));
}

export function columnLabel(index: number, heading = ""): string {
  return heading ? `${letterOf(index)} (${excerpt(heading)})` : letterOf(index);
}
