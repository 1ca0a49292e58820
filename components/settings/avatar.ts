import { at } from "@/lib/game/core/lists.ts";
import type { PlayerView } from "@/lib/game/player.ts";

/** Until the player picks one, the deck's first card stands in. */
export function avatarOf({ avatar, deck }: PlayerView): number {
  return avatar ?? at(deck, 0);
}
