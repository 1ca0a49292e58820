import { inRounds, type RoundMove, type Rounds } from "../rounds.ts";
import type { SorcerySettings } from "./config.ts";
import { elementsOffered, noteOn, type SpellNote, type SpellRecipe, writeRiddle } from "./recipes.ts";

/** An input is an element, which it lays or takes back; `FIRST_PLACE` plus a place, which it chooses; or `CAST`. */
export const FIRST_PLACE = 8;
export const CAST = 16;
const POINTS_PER_ELEMENT = 30;

export interface SorceryBoard {
  /** Picks the card that is summoned. */
  art: number;
  recipe: SpellRecipe;
  notes: SpellNote[];
  laid: (number | null)[];
  /** The place that the next element takes. */
  chosen: number;
  misses: number;
}
export type SorceryWorld = Rounds<SorcerySettings, SorceryBoard>;

function layOrTakeBack(board: SorceryBoard, element: number): void {
  const { laid, chosen } = board;
  if (laid.includes(element)) {
    board.chosen = laid.indexOf(element);
    laid[board.chosen] = null;
    return;
  }
  laid[chosen] = element;
  board.chosen = [laid.indexOf(null, chosen), laid.indexOf(null)].find((place) => place >= 0) ?? chosen;
}

/** Each miss divides the circle's points further, so reasoning beats guessing. */
function cast(board: SorceryBoard): RoundMove | undefined {
  const tried = board.laid.filter((element) => element !== null);
  if (tried.length < board.recipe.length) return undefined;
  const note = noteOn(tried, board.recipe);
  if (note.marks.every((mark) => mark === "right"))
    return { points: Math.floor((POINTS_PER_ELEMENT * tried.length) / (1 + board.misses)), ends: "solved" };
  board.misses += 1;
  board.notes.push(note);
  return { points: 0, ends: "failed" };
}

export const sorcery = inRounds<SorcerySettings, SorceryBoard>({
  deal(random, settings, rising): SorceryBoard {
    // Doubled, so that the last length gets its share of the rounds and not only the final one.
    const length = Math.ceil(rising(2 * settings.sorceryFirstLength - 1, 2 * settings.sorceryLastLength) / 2);
    const riddle = writeRiddle(random, length);
    return { ...riddle, art: random.below(1000), laid: riddle.recipe.map(() => null), chosen: 0, misses: 0 };
  },
  play(board, input): RoundMove | undefined {
    const { length } = board.recipe;
    const place = input - FIRST_PLACE;
    if (input === CAST) return cast(board);
    if (elementsOffered(length).includes(input)) layOrTakeBack(board, input);
    else if (place >= 0 && place < length && place !== board.chosen) board.chosen = place;
    else return undefined;
    return { points: 0 };
  },
  retry(board): void {
    board.laid.fill(null);
    board.chosen = 0;
  },
});
