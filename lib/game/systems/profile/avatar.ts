import type { PlayerState } from "../../kernel/definition.ts";
import { at } from "../../kernel/lists.ts";

/** Until the player picks one, the deck's first card stands in. */
export function avatarOf({ avatar, deck }: Pick<PlayerState, "avatar" | "deck">): number {
  return avatar ?? at(deck, 0);
}
