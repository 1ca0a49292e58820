import { dailyDraftSlice } from "@/lib/game/modes/daily-draft/state.ts";
import { hasScoredTry, pointsOn, tryToResume } from "@/lib/game/modes/daily-draft/status.ts";
import { dayOf } from "@/lib/game/systems/wallet/daily.ts";
import { draftTileMessages as m } from "@/lib/i18n/daily-draft/tile.ts";
import { hubMessages } from "@/lib/i18n/shell/hubs.ts";
import type { TileProgress } from "../../hubs/tile.ts";

export const dailyDraftTileProgress: TileProgress = {
  "/draft": (game, t) => {
    const progress = dailyDraftSlice.read(game.player);
    if (tryToResume(progress, game)) return { text: t(m.underWay), isWaiting: true };
    if (!game.config.dailyDraft.open) return { text: t(hubMessages.closed) };
    if (hasScoredTry(game.player, game)) return { text: t(m.waits), isWaiting: true };
    return { text: t(m.today, { points: pointsOn(progress, dayOf(game)) ?? 0 }) };
  },
};
