import type { Game } from "@/lib/client/game.ts";
import type { Live } from "@/lib/client/live/queries.ts";
import type { GuestSeat } from "@/lib/client/live/seat.ts";
import type { Emotes } from "@/lib/client/live/use-emotes.ts";
import type { MatchView } from "@/lib/contract/live.ts";

export interface LiveBattleProps {
  game: Game;
  live: Live;
  match: MatchView;
  /** The player has asked for a rematch. */
  asked: boolean;
  /** The player sits here as a guest. */
  seat?: GuestSeat;
  /** The battle adds these for its parts. */
  emotes?: Emotes | undefined;
}
