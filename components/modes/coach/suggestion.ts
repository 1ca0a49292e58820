import { coachSlice, dueDrills } from "@/lib/game/modes/coach/state.ts";
import { dueDrillMessages as m } from "@/lib/i18n/coach/due.ts";
import type { ModeSuggestion } from "../../hubs/tile.ts";

export const coachSuggestion: ModeSuggestion = {
  href: "/coach",
  describe(game, t): string | false {
    const count = dueDrills(coachSlice.read(game.player), game).length;
    return count > 0 && t(m.due, { count });
  },
};
