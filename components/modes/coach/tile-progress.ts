import { dueDrillMessages as m } from "@/lib/i18n/coach/due.ts";
import { hubMessages } from "@/lib/i18n/shell/hubs.ts";
import type { TileProgress } from "../../hubs/tile.ts";
import { coachSuggestion } from "./suggestion.ts";

export const coachTileProgress: TileProgress = {
  "/coach": (game, t) => {
    if (!game.config.coach.open && !game.config.themedPuzzles.open) return { text: t(hubMessages.closed) };
    const due = coachSuggestion.describe(game, t);
    return { text: due || t(m.none), isWaiting: Boolean(due) };
  },
};
