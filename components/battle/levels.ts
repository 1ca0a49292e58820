import type { Translate } from "@/lib/client/language.ts";
import { levelNames } from "@/lib/i18n/battle/levels.ts";

/** As a control or a preference holds them. */
export const LEVELS = ["1", "2", "3", "4", "5"] as const;

/** Empty for a rival that has no level. */
export function levelName(level: number | string | undefined, t: Translate): string {
  const name = levelNames[Number(level)];
  return name ? t(name) : "";
}
