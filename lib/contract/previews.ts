import type { Replay } from "../game/engine/position.ts";
import type { Fighter } from "../game/systems/cards/catalogue.ts";

/** Of the picture that a chat shows for a link. */
export const PREVIEW_SIZE = { width: 1200, height: 630 };

/** The position after `replay`. Everyone gets the same picture, so its caption has only digits and signs. */
export interface PreviewScene {
  replay: Replay<Fighter>;
  caption: string;
  /** Smaller, under the caption. */
  date?: string;
}

/** A PNG as a data address, and which cell of how many across holds the card. */
export interface PreviewArt {
  png: string;
  cell: number;
  grid: number;
}
