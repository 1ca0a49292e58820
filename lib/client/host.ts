import type { GameEvent } from "../game/events.ts";
import type { PlayerView } from "../game/player.ts";
import type { Command } from "../game/systems.ts";
import type { AccountView } from "../server/contract/game.ts";

/** A guest has no `account` or `standing`. */
export type Player = PlayerView & Partial<Pick<AccountView, "account" | "standing">>;

export interface Outcome {
  events: GameEvent[];
  player: Player;
}

/** Where a player's game lives. Both methods throw `Refused`. */
export interface GameHost {
  load(): Promise<Player>;
  send(command: Command): Promise<Outcome>;
}
