import { CENTRE, CORNERS, type Piece } from "../board.ts";
import type { TraitEffect } from "../ruleset.ts";

/** How much of an effect a card has from its faction's trait. One without a number counts 1. */
export function traitAmount({ trait }: Piece, effect: TraitEffect): number {
  if (!trait) return 0;
  let total = 0;
  for (const each of trait) if (each.effect === effect) total += each.amount;
  return total;
}

/** What its trait adds to every side of a card that is placed on this square. */
export function traitBonus(piece: Piece, cell: number): number {
  return traitAmount(piece, cell === CENTRE ? "inCentre" : CORNERS.includes(cell) ? "inCorner" : "onEdge");
}
