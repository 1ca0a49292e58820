import type { Localized } from "../../../game/kernel/locale.ts";
import { isVisible } from "../../../game/kernel/visible.ts";
import { cellProblems as m } from "../../../i18n/admin/sheets.ts";

// What a spreadsheet leaves in a cell in place of its text.

/** Errors that do not end in `!` or `?`, in the languages into which Excel translates them. */
const BARE_ERRORS = "NV|YOK|BRAK|SAKNAS|PUUTTUU|HIÁNYZIK|NENÍ_K_DISPOZICI|NEDOSTUPNÝ|ZNAČ|SPILL|CALC|REF|GETTING_DATA";
const ERROR_VALUES = [
  // #REF!, #NAME?, #DIV/0!, #¡VALOR!, #ЗНАЧ!, #スピル!
  /^#[¡¿]?[\p{Lu}\p{Lo}][\p{Lu}\p{Lo}\p{Lm}\p{M}\d_/. ]*[!?]$/u,
  // #N/A, #N/D, #Н/Д, #DATEN_ABRUFEN
  /^#\p{Lu}+([/_]\p{Lu}+)+$/u,
  new RegExp(`^#(${BARE_ERRORS})$`),
  // LibreOffice's, and a formula of Google Sheets that had not finished.
  /^(Err|Error|Fehler|Erreur|Errore|오류|エラー|错误) ?: ?5\d\d$/,
  /^(Loading|로드 중|読み込んでいます|正在加载) ?(\.{3}|…)$/,
];

/**
 * A narrow encoding gets `?` for each character that it lacks. A real question mark stands alone, after a word, and is
 * full-width in Chinese and Japanese.
 */
const LOST_LETTERS = /\?\?|\?\p{L}|^\?|[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー]\?/u;

/** Why this is more likely an accident than a name, if it is. */
export function damageIn(text: string): Localized | undefined {
  if (/^##+$/.test(text)) return m.tooNarrow;
  if (ERROR_VALUES.some((error) => error.test(text))) return m.errorText;
  if (LOST_LETTERS.test(text)) return m.lostLetters;
  // A formula that looks up an empty cell gives 0.
  const hasLetter = isVisible(text.replace(/[^\p{L}\p{N}\p{Extended_Pictographic}]/gu, "")) && text !== "0";
  return hasLetter ? undefined : m.noLetter;
}
