import { coachSlice, dueDrills } from "@/lib/game/modes/coach/state.ts";
import { aidClosedBy } from "@/lib/game/systems/review/aid.ts";
import { dayOf } from "@/lib/game/systems/wallet/daily.ts";
import { dueDrillMessages as m } from "@/lib/i18n/coach/due.ts";
import type { ModeSuggestion } from "../../hubs/tile.ts";

/** Drills arrive unasked, so those that are left alone must not hide every other suggestion for good. */
const REMINDER_DAYS = 3;

export const coachSuggestion: ModeSuggestion = {
  href: "/coach",
  describe(game, t): string | false {
    const due = aidClosedBy(game.player, game.now) ? [] : dueDrills(coachSlice.read(game.player), game);
    const waited = dayOf(game) - Math.max(...due.map((drill) => drill.due));
    return due.length > 0 && waited % REMINDER_DAYS === 0 && t(m.due, { count: due.length });
  },
};
