import { LOCALES } from "../../../game/kernel/locale.ts";
import { bundleLists } from "../../../game/systems/bundle/config.ts";
import { labelOf, lastStepOf } from "../../../i18n/admin/config-labels.ts";
import type { SheetColumn } from "./columns.ts";

/** Drops what does not tell two words apart: case, width, spaces and punctuation. */
export function fold(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The name of a field or a choice in the config, and what the console calls it in each language, folded. */
export function spellingsOf(key: string): string[] {
  const label = labelOf(key);
  const words = LOCALES.flatMap((locale) => [label[locale], (label.alias ?? label)[locale]]);
  return [...new Set([lastStepOf(key), ...words].map(fold))];
}

function isBundleList(key: string): boolean {
  return key.includes(".") && lastStepOf(key) in bundleLists;
}

/** Gives the columns that a heading may mean. */
export type HeadingReader = (heading: string) => SheetColumn[];

/** A whole heading such as `Sides › Top` comes first; failing that, one of its words such as `Top`. */
export function headingReader(columns: SheetColumn[]): HeadingReader {
  const [byWhole, byWord] = [new Map<string, SheetColumn[]>(), new Map<string, SheetColumn[]>()];
  function enter(index: Map<string, SheetColumn[]>, spellings: string[], column: SheetColumn): void {
    const withUnit = column.shape.kind === "sns" ? spellings.map((spelling) => `${spelling}sns`) : [];
    for (const key of new Set([...spellings, ...withUnit])) index.set(key, [...(index.get(key) ?? []), column]);
  }
  for (const column of columns) {
    const words = column.steps.map(spellingsOf);
    const wholes = words.reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => start + end)));
    enter(byWhole, wholes, column);
    // A reward's lists need their whole heading, so that `Card` alone means its `cardId`.
    if (!column.steps.some(isBundleList)) enter(byWord, words.flat(), column);
  }
  return (heading) => {
    const key = fold(heading);
    return byWhole.get(key) ?? byWord.get(key) ?? [];
  };
}
