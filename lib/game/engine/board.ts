import { range } from "../kernel/lists.ts";
import type { Element } from "./card.ts";
import { type Ability, SIDES, type Side, type Stats } from "./card.ts";
import type { CardTrait } from "./ruleset.ts";

/** In a battle against the AI, the player is 0. */
export type Owner = 0 | 1;

/** What the engine needs to know of a card. Any other field rides along untouched. */
export interface Piece {
  stats: Stats;
  ability?: Ability;
  /** What special rules compare, if `stats` are not the printed numbers. */
  printed?: Stats;
  /** Tiles look at it. */
  element?: Element;
  /** What its faction's trait gave it at the deal. Changes to its sides are in `stats` already. */
  trait?: CardTrait;
}

export type Placed<P extends Piece = Piece> = P & { owner: Owner };

/** Nine cells, row by row. */
export type Board<P extends Piece = Piece> = readonly (Placed<P> | null)[];

export const CELLS = range(9);
export const CORNERS = [0, 2, 6, 8];
export const EDGES = [1, 3, 5, 7];
export const CENTRE = 4;

export interface Neighbour {
  /** The side of the first cell that faces this one. */
  side: Side;
  cell: number;
}

const NEIGHBOURS = CELLS.map((cell) => {
  const onBoard = [cell >= 3, cell % 3 < 2, cell <= 5, cell % 3 > 0];
  const cells = [cell - 3, cell + 1, cell + 3, cell - 1] as const;
  return SIDES.filter((side) => onBoard[side]).map((side) => ({ side, cell: cells[side] }));
});

export function neighboursOf(cell: number): Neighbour[] {
  return NEIGHBOURS[cell] ?? [];
}

export function oppositeSide(side: Side): Side {
  return ([2, 3, 0, 1] as const)[side];
}

export function rival(owner: Owner): Owner {
  return owner === 0 ? 1 : 0;
}

export function emptyCells(board: Board): number[] {
  return CELLS.filter((cell) => !board[cell]);
}
