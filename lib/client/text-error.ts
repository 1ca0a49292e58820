import { faultIn, type TextRule } from "../game/kernel/typed-text.ts";
import { textFaults } from "../i18n/shell/text-faults.ts";
import type { Translate } from "./language.ts";

/** What a field says of its text. One that is still empty is not scolded. */
export function textError(text: string, rule: TextRule, t: Translate): string | undefined {
  const fault = text.trim() && faultIn(text, rule);
  return fault ? t(textFaults[fault], { max: rule.max }) : undefined;
}
