import { shuffled } from "../../kernel/fast-random.ts";
import type { Stream } from "../../kernel/random.ts";
import { CELLS, type Piece } from "../board.ts";
import type { Element } from "../card.ts";
import type { Ruleset } from "../ruleset.ts";

/** On a tile, a card of its faction gains 1 on every side, and any other loses 1. */
export function tileBonus({ element }: Piece, cell: number, tiles: Ruleset["tiles"]): number {
  const tile = tiles.find((each) => each.cell === cell);
  return tile ? (tile.element === element ? 1 : -1) : 0;
}

export function dealTiles(
  count: number,
  factions: readonly Element[],
  dice: Pick<Stream, "below" | "pick">,
): Ruleset["tiles"] {
  return shuffled(CELLS, dice)
    .slice(0, count)
    .sort()
    .map((cell) => ({ cell, element: dice.pick(factions) }));
}
