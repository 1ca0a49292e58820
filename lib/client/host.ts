import type { AccountView } from "../contract/game.ts";
import type { GameEvent } from "../game/kernel/definition.ts";
import type { Command } from "../game/play/commands.ts";
import type { PlayerView } from "../game/play/player.ts";
import type { Bundle } from "../game/systems/bundle/bundle.ts";
import type { Aided } from "../game/systems/review/aid.ts";

/** A guest has no `account` or `standing`. Its `saveId` changes when the save is restored, erased or begun. */
export type Player = PlayerView &
  Partial<Pick<AccountView, "account" | "standing">> & { saveId?: string } & Pick<Aided, "seatedUntil">;

/** What a screen asks of a host. Only an account has mail. */
export type Order = Command | { type: "mail.claim"; mailId: number; goods: Bundle };

export interface CommandOutcome {
  events: GameEvent[];
  player: Player;
  /** The first answer never came. */
  wasLost?: boolean;
}

/** Where a player's game lives. Both methods throw `Refused`. */
export interface GameHost {
  load(): Promise<Player>;
  /** Refused if the host holds another game than `gameId`. */
  send(command: Order, gameId?: string): Promise<CommandOutcome>;
}
