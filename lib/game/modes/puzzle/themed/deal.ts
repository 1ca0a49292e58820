import { DECK_SIZE } from "../../../engine/card.ts";
import { fastRandom } from "../../../kernel/fast-random.ts";
import { range } from "../../../kernel/lists.ts";
import type { Fighter } from "../../../systems/cards/catalogue.ts";
import { POOL } from "../pool.ts";
import { type PuzzleDeal, playAtRandom } from "../random-play.ts";
import { type PuzzleTheme, THEME_RULES } from "./themes.ts";

export const FEWEST_EMPTY = 3;
/** Up to here a search is short enough for any thread, as the AI's is. */
export const MOST_EMPTY = 6;

const PLAIN_CARDS = POOL.filter(({ ability }) => !ability);

export interface DealId {
  theme: PuzzleTheme;
  seed: number;
}

export function emptySquaresOf(seed: number): number {
  return FEWEST_EMPTY + (seed % (MOST_EMPTY - FEWEST_EMPTY + 1));
}

/** About one deal in thirty is a puzzle. A link holds only its id, so a change here changes what old links open. */
export function themedDeal({ theme, seed }: DealId): PuzzleDeal {
  const { star, foils, ruleset } = THEME_RULES[theme];
  const dice = fastRandom(seed);
  const left = [...PLAIN_CARDS];
  function handWith(special: Fighter | undefined): Fighter[] {
    const hand = range(DECK_SIZE).flatMap(() => left.splice(dice.below(left.length), 1));
    return special ? hand.with(dice.below(DECK_SIZE), special) : hand;
  }
  return playAtRandom([handWith(star), handWith(foils && dice.pick(foils))], ruleset, emptySquaresOf(seed), dice, star);
}
