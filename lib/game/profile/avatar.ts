import { at } from "../core/lists.ts";
import type { PlayerView } from "../player.ts";

/** Until the player picks one, the deck's first card stands in. */
export function avatarOf({ avatar, deck }: Pick<PlayerView, "avatar" | "deck">): number {
  return avatar ?? at(deck, 0);
}
