import type { Localized } from "@/lib/game/kernel/locale.ts";

/** A mode's button in the lobby. Its folder's `tile.ts` holds one. */
export interface Tile {
  href: string;
  /** The card whose picture stands for the mode. */
  cardId: number;
  name: Localized;
  /** Nothing is played on the page itself, so it may scroll, and an update may reload it. */
  isMenu?: true;
}
