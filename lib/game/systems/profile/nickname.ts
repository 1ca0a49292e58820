import { faultIn, oneLine, type TextRule } from "../../kernel/typed-text.ts";

const LINE = oneLine(20);

/** It stands among other text, which a direction mark could turn backwards. */
export const NICKNAME: TextRule = { ...LINE, unfit: new RegExp(`${LINE.unfit.source}|\\p{Bidi_Control}`, "u") };

/** A save is its owner's to edit, so a name from one must be no longer than one that could be typed. */
export function isShortEnough(nickname: string): boolean {
  return [...nickname].length <= NICKNAME.max || !faultIn(nickname, NICKNAME);
}
