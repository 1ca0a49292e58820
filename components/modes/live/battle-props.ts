import type { Game } from "@/lib/client/game.ts";
import type { Live } from "@/lib/client/live/queries.ts";
import type { MatchView } from "@/lib/contract/live.ts";

export interface LiveBattleProps {
  game: Game;
  live: Live;
  match: MatchView;
  /** The player has asked for a rematch. */
  asked: boolean;
}
