import { gameIdOf } from "./game-change.ts";
import type { Player } from "./host.ts";
import { queryClient } from "./query-client.ts";

export const PLAYER_KEY = ["player"];

/** An answer that arrives after the game has changed must not bring the old one back. */
export function showPlayer(player: Player): void {
  queryClient.setQueryData<Player>(PLAYER_KEY, (shown) =>
    shown && gameIdOf(shown) === gameIdOf(player) ? player : undefined,
  );
}

export function refreshPlayer(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: PLAYER_KEY });
}
