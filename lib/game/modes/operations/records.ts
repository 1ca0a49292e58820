import type { Draft } from "../../kernel/command.ts";
import { MEASURES, type Measure, type OperationResult, operationsSlice } from "./state.ts";

const RECORDS_KEPT = 5;
/** Boards put the highest first, so a time is entered as what it leaves of this. */
const LONGEST_SECONDS = 3600;
const HIGHEST_SCORE = 900_000;

export function boardOf(sizeId: string, measure: Measure): string {
  return `operations.${sizeId}.${measure}`;
}

/** It is its own inverse, so it also reads a board's score. */
export function boardScoreOf(measure: Measure, figure: number): number {
  return measure === "seconds" ? LONGEST_SECONDS - figure : Math.min(figure, HIGHEST_SCORE);
}

/** Enters an extraction in the player's own three rankings, and a new best on the public boards. */
export function recordExtraction(
  draft: Draft,
  sizeId: string,
  measures: OperationResult["measures"],
): OperationResult["places"] {
  const { records } = operationsSlice.edit(draft);
  const ofSize = records[sizeId] ?? { value: [], kills: [], seconds: [] };
  records[sizeId] = ofSize;
  const places: OperationResult["places"] = {};
  for (const measure of MEASURES) {
    const score = boardScoreOf(measure, measures[measure]);
    const ahead = ofSize[measure].filter((figure) => boardScoreOf(measure, figure) >= score).length;
    ofSize[measure] = ofSize[measure].toSpliced(ahead, 0, measures[measure]).slice(0, RECORDS_KEPT);
    if (ahead < RECORDS_KEPT) places[measure] = ahead + 1;
    if (ahead === 0) draft.events.push({ type: "board.scored", board: boardOf(sizeId, measure), score });
  }
  return places;
}
