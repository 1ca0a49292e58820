import { CELLS } from "../battle/board.ts";
import { isOver, outcomeFor, type Ply } from "../battle/position.ts";
import { sum } from "../core/lists.ts";
import { cellsWon, isMine, type Mark, READERS } from "./mechanics.ts";
import type { Scoring } from "./state.ts";

export const SOURCES = ["flip", "held", "mechanic", "win"] as const;
export type Source = (typeof SOURCES)[number];

export interface Damage {
  counts: Record<Source, number>;
  total: number;
  markAt(cell: number): Mark | undefined;
}

/** What these moves deal as the board stands. The host, the screens and the bots all ask here. */
export function damageOf({ mechanic, cells, each }: Scoring, plies: readonly Ply[]): Damage {
  const last = plies.at(-1);
  const { hits, markAt } = READERS[mechanic](plies, cells);
  const counts = {
    flip: plies.flatMap(cellsWon).length,
    held: CELLS.filter((cell) => isMine(last, cell)).length,
    mechanic: hits,
    win: Number(last !== undefined && isOver(last.after) && outcomeFor(last.after, 0) === "win"),
  };
  return { counts, total: sum(SOURCES.map((source) => counts[source] * each[source])), markAt };
}
