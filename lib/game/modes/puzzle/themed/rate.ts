import { type Move, play, positionAfter } from "../../../engine/position.ts";
import type { Draft } from "../../../kernel/command.ts";
import { SEED_RANGE } from "../../../kernel/fast-random.ts";
import { isRefusal, type Refusal, refuse } from "../../../kernel/refusal.ts";
import { afterBattle } from "../../../systems/rating/glicko.ts";
import { aidClosedIn } from "../../../systems/review/aid.ts";
import { dayOf } from "../../../systems/wallet/daily.ts";
import { sameMove } from "../make.ts";
import { estimateRating } from "./difficulty.ts";
import { puzzleAt } from "./find.ts";
import { puzzleRatingOf, RATING_DAYS_KEPT, type Ticket, themedSlice } from "./state.ts";
import type { ThemeChoice } from "./themes.ts";

/** How unsure an estimated rating is. */
const PUZZLE_DEVIATION = 100;

function closure(draft: Draft): Refusal | undefined {
  const code = draft.config.themedPuzzles.open ? aidClosedIn(draft) : "feature_off";
  return code && refuse(code);
}

function nextPuzzle({ state, config, random }: Draft): Pick<Ticket, "seed" | "aim"> {
  const { rating } = puzzleRatingOf(themedSlice.read(state), config);
  return { seed: random("puzzle").below(SEED_RANGE), aim: Math.max(rating - config.themedPuzzles.easierBy, 0) };
}

export function openTheme(draft: Draft, theme: ThemeChoice): Refusal | undefined {
  const closed = closure(draft);
  if (!closed) themedSlice.edit(draft).themes[theme] ??= { ...nextPuzzle(draft), tried: 0, solved: 0 };
  return closed;
}

export interface RatedAttempt {
  theme: ThemeChoice;
  seed: number;
  deal: number;
  move?: Move | undefined;
}

export function rateAttempt(draft: Draft, { theme, seed, deal, move }: RatedAttempt): Refusal | undefined {
  const closed = closure(draft);
  if (closed) return closed;
  const progress = themedSlice.edit(draft);
  const ticket = progress.themes[theme];
  if (ticket?.seed !== seed) return refuse("puzzle_rated");
  const puzzle = puzzleAt(theme, seed, deal);
  if (!puzzle) return refuse("puzzle_unproved");
  const played = move && play(positionAfter(puzzle.setup), move);
  if (isRefusal(played)) return played;

  const solved = puzzle.answers.some((answer) => move && sameMove(answer, move));
  const before = puzzleRatingOf(progress, draft.config);
  const against = estimateRating(puzzle.difficulty, draft.config.themedPuzzles.estimate);
  progress.standing = afterBattle(before, { rating: against, deviation: PUZZLE_DEVIATION }, solved ? "win" : "loss");
  const { rating } = progress.standing;
  const day = dayOf(draft);
  // A guest's clock may have gone back.
  progress.history = [...progress.history.filter((past) => past.day < day), { day, rating }].slice(-RATING_DAYS_KEPT);
  progress.themes[theme] = { ...nextPuzzle(draft), tried: ticket.tried + 1, solved: ticket.solved + Number(solved) };
  draft.events.push({ type: "puzzle.rated", solved, rating, change: rating - before.rating });
}
