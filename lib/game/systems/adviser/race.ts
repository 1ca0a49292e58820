import type { PlayLevel } from "../../engine/solver/playout.ts";
import { shuffled } from "../../kernel/fast-random.ts";
import { at, range } from "../../kernel/lists.ts";
import type { Fighter } from "../cards/catalogue.ts";
import { type Entrant, meanOf, type PracticeGround, tryOut } from "./practice-ground.ts";

/** Every entrant that is left has this many more meetings, and the best `keep` go on. */
export interface Heat {
  meetings: number;
  play: PlayLevel;
  keep: number;
}

/**
 * Finds the best of many decks in few battles, by dropping the weak ones early. All meet the same rivals, so that none
 * is lucky in its draw. It pauses after each entrant's heat with the meetings played, and ends with the best first.
 */
export function* race(
  ground: PracticeGround,
  entrants: Entrant[],
  field: Fighter[][],
  heats: Heat[],
): Generator<number, Entrant[]> {
  let left = entrants;
  for (const { meetings, play, keep } of heats) {
    const order = shuffled(field, ground.dice);
    const rivals = range(meetings).map((index) => at(order, index % order.length));
    for (const own of left) {
      tryOut(ground, own, rivals, play);
      yield meetings;
    }
    left = left.toSorted((a, b) => meanOf(b) - meanOf(a)).slice(0, keep);
  }
  return left;
}
