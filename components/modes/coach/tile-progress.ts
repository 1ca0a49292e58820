import { dueDrillMessages as m } from "@/lib/i18n/coach/due.ts";
import type { TileProgress } from "../../hubs/tile.ts";
import { coachSuggestion } from "./suggestion.ts";

export const coachTileProgress: TileProgress = {
  "/coach": (game, t) => {
    const due = coachSuggestion.describe(game, t);
    return { text: due || t(m.none), isWaiting: Boolean(due) };
  },
};
