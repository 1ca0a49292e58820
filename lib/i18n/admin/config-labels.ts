import type { Label, Labels } from "../label.ts";
import { LABELS } from "../labels.generated.ts";
import { LANGUAGE_NAMES } from "../languages.ts";
import { sharedLabels } from "./shared-labels.ts";

const OWN: Labels = LABELS;
const SHARED: Labels = sharedLabels;
const LANGUAGES: Record<string, string> = LANGUAGE_NAMES;

/** The field's or the choice's own name: `routScore` in `tower.routScore`. */
export function lastStepOf(key: string): string {
  return key.slice(key.lastIndexOf(".") + 1);
}

/** `key` is a path as `Labels` has it. A language goes by its own name, and what has no label by its last step. */
export function labelOf(key: string): Label {
  const step = lastStepOf(key);
  const plain = LANGUAGES[step] ?? step;
  const label = OWN[key] ?? SHARED[step];
  return label?.en ? label : { en: plain, ko: plain, ja: plain, zh: plain };
}
