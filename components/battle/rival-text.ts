import type { Translate } from "@/lib/client/language.ts";
import { levelNames } from "@/lib/i18n/battle/levels.ts";
import { rankedMessages as m } from "@/lib/i18n/ranked/messages.ts";

export function describeComputer(level: number | undefined, t: Translate): string {
  const name = levelNames[level ?? 0];
  return name ? `${t(m.computer)} · ${t(name)}` : t(m.computer);
}

export function signed(change: number): string {
  return `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
}
