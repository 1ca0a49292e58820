import { liveTileMessages as m } from "@/lib/i18n/live/tile.ts";
import { hubMessages } from "@/lib/i18n/shell/hubs.ts";
import type { TileProgress } from "../../hubs/tile.ts";

export const liveTileProgress: TileProgress = {
  "/live": (game, t) => {
    if (!game.config.liveBattles.open) return { text: t(hubMessages.closed) };
    const { account, standing, seatedUntil = 0 } = game.player;
    if (standing?.inLiveBattle || seatedUntil > game.now) return { text: t(m.running), isWaiting: true };
    return { text: t(account ? m.ready : m.needsAccount) };
  },
};
