import { isOver, outcomeFor, type Ply, scoreOf } from "../../engine/position.ts";
import { sum } from "../../kernel/lists.ts";
import { cellsWon, READERS, type SquareMarking } from "./mechanics.ts";
import type { Scoring } from "./state.ts";

export const SOURCES = ["flip", "held", "mechanic", "win"] as const;
export type Source = (typeof SOURCES)[number];

export interface Damage {
  counts: Record<Source, number>;
  total: number;
  markAt(cell: number): SquareMarking | undefined;
}

/**
 * What these moves have dealt. Cards held and a win count only on a full board, so damage never falls as a battle goes
 * on, and giving up never deals more than playing on. The host, the screens and the bots all ask here.
 */
export function raidDamageOf({ mechanic, cells, each }: Scoring, plies: readonly Ply[]): Damage {
  const last = plies.at(-1)?.after;
  const end = last && isOver(last) ? last : undefined;
  const { hits, markAt } = READERS[mechanic](plies, cells);
  const counts = {
    flip: plies.flatMap(cellsWon).length,
    held: end ? scoreOf(end, 0) : 0,
    mechanic: hits,
    win: Number(end !== undefined && outcomeFor(end, 0) === "win"),
  };
  return { counts, total: sum(SOURCES.map((source) => counts[source] * each[source])), markAt };
}
