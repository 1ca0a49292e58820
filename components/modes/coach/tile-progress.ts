import { coachSlice, dueDrills } from "@/lib/game/modes/coach/state.ts";
import { dueDrillMessages as m } from "@/lib/i18n/coach/due.ts";
import { hubMessages } from "@/lib/i18n/shell/hubs.ts";
import type { TileProgress } from "../../hubs/tile.ts";

export const coachTileProgress: TileProgress = {
  "/coach": (game, t) => {
    if (!game.config.coach.open && !game.config.themedPuzzles.open) return { text: t(hubMessages.closed) };
    const count = dueDrills(coachSlice.read(game.player), game).length;
    return { text: t(count > 0 ? m.due : m.none, { count }), isWaiting: count > 0 };
  },
};
