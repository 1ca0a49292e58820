import type { Game } from "@/lib/client/game.ts";
import type { Outcome, Rival } from "@/lib/game/systems/battle/state.ts";
import type { OwnReplay } from "@/lib/game/systems/review/authorship.ts";

export interface ParProps {
  game: Game;
  battle: OwnReplay & { outcome: Outcome; rival: Rival };
  /** Both sides were played on this phone, so they go by their colours. */
  isDuo?: boolean;
  /** It came by a link, and leaves the player's game as it is. */
  isChallenge?: boolean;
}
