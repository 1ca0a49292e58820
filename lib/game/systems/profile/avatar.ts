import { at } from "../../kernel/lists.ts";
import type { PlayerView } from "../../play/player.ts";

/** Until the player picks one, the deck's first card stands in. */
export function avatarOf({ avatar, deck }: Pick<PlayerView, "avatar" | "deck">): number {
  return avatar ?? at(deck, 0);
}
