import type { Slices } from "../../kernel/slice.ts";
import { CLASSIC_ID, STANDARD_ID } from "../formats/ids.ts";
import { type Ladder, rankedSlice } from "./state.ts";

/** Each has its own rating, leaderboard and saved decks. Battles in any other format are paid but unrated. */
export const RATED_FORMATS = [CLASSIC_ID, STANDARD_ID];

export function isRatedFormat(formatId: string): boolean {
  return RATED_FORMATS.includes(formatId);
}

/** The rated format that says most about how well someone plays this one. */
export function nearestRatedFormat(formatId: string): string {
  return isRatedFormat(formatId) ? formatId : STANDARD_ID;
}

/** Events, offers and answers name every format but Classic. */
export function unlessClassic(formatId: string): { format?: string } {
  return formatId === CLASSIC_ID ? {} : { format: formatId };
}

export function ladderOf(player: { modes: Slices }, ratedFormatId: string): Ladder {
  const ranked = rankedSlice.read(player);
  return ratedFormatId === CLASSIC_ID ? ranked : (ranked.standard ?? { standing: null, past: [] });
}

export function editLadder(draft: { state: { modes: Slices } }, ratedFormatId: string): Ladder {
  const ranked = rankedSlice.edit(draft);
  if (ratedFormatId === CLASSIC_ID) return ranked;
  ranked.standard ??= ladderOf(draft.state, ratedFormatId);
  return ranked.standard;
}
