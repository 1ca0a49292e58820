import * as z from "zod/mini";
import { isVisible } from "./visible.ts";

// The rules for text as it is typed. What is stored is read by looser schemas, so that a stricter rule here, or a host
// that knows another version of Unicode, locks nothing out.

/** The longest emoji, a kiss with two skin tones, has this many code points. A longer cluster is a heap of marks. */
export const POINTS_PER_CHARACTER = 10;

export interface TextRule {
  /** In characters as a person counts them. */
  max: number;
  /** Characters that it may not hold. */
  unfit: RegExp;
}

export type TextFault = "too_long" | "invisible" | "unfit_character";

/** Postgres can store neither a NUL nor half of a surrogate pair. */
export function oneLine(max: number): TextRule {
  return { max, unfit: /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u };
}

export function paragraphs(max: number): TextRule {
  return { max, unfit: /(?![\t\r\n])[\p{Cc}\p{Cs}]/u };
}

function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter("en").segment(text.trim().normalize()), ({ segment }) => segment);
}

/** A joined emoji, a flag, and a syllable or accented letter typed in parts are one each. */
export function seenLength(text: string): number {
  return charactersOf(text).length;
}

export function faultIn(text: string, { max, unfit }: TextRule): TextFault | undefined {
  // First, because normalising and segmenting a flood would take long. A code point is at most two units.
  if (text.trim().length > max * POINTS_PER_CHARACTER * 2) return "too_long";
  if (!isVisible(text)) return "invisible";
  const characters = charactersOf(text);
  if (characters.some((each) => unfit.test(each) || [...each].length > POINTS_PER_CHARACTER)) return "unfit_character";
  return characters.length > max ? "too_long" : undefined;
}

/** Gives the text trimmed and composed. A refusal says `why`. */
export function typedText(rule: TextRule): z.ZodMiniString<string> {
  return z.string().check(
    z.superRefine((text, context) => {
      const why = faultIn(text, rule);
      if (why) context.addIssue({ code: "custom", params: { why, max: rule.max }, continue: false });
    }),
    z.trim(),
    z.normalize(),
    z.describe(`Up to ${rule.max} characters as a person counts them, with something to see.`),
  );
}
