import { sheetOf } from "../../components/admin/sheets/sheet-of.ts";
import { importSheet } from "../../lib/client/admin/sheets/import-sheet.ts";
import { translate } from "../../lib/i18n/translate.ts";
import { configWith } from "./game.ts";

export type Section = Parameters<typeof sheetOf>[1];

export function importText(section: Section, text: string, config = configWith()) {
  return importSheet(sheetOf(config, section), Buffer.from(text), "utf-8");
}

/** The new values by their paths, or the problems as staff would read them. */
export function outcome({ changes, problems }: ReturnType<typeof importSheet>) {
  if (changes) return Object.fromEntries(changes.map(({ path, after }) => [path.slice(1).join("."), after]));
  return problems.map(({ row, column, message, params }) =>
    [row, column, translate(message, "en", params)].filter(Boolean).join(" | "),
  );
}
