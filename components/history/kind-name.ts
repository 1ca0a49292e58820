import type { BattleLine } from "@/lib/contract/support.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { historyMessages as m } from "@/lib/i18n/battle/history.ts";
import { modeNames } from "@/lib/i18n/names.generated.ts";

/** The mode's name, unless that would suggest a rating that was not at stake. */
export function kindName({ mode, rival }: Pick<BattleLine, "mode" | "rival">): Localized {
  if (rival.rematch) return m.rematch;
  return mode === "live" && rival.rating === undefined ? m.liveUnrated : modeNames[mode];
}
