import { expect, test } from "vitest";
import { PUZZLE_SOLVERS } from "../../../../lib/bots/puzzle/solvers.ts";
import { positionAfter } from "../../../../lib/game/engine/position.ts";
import type { PlayerState } from "../../../../lib/game/kernel/definition.ts";
import { fastRandom } from "../../../../lib/game/kernel/fast-random.ts";
import { range } from "../../../../lib/game/kernel/lists.ts";
import { createRandom } from "../../../../lib/game/kernel/random.ts";
import { DAY_MS } from "../../../../lib/game/kernel/time.ts";
import { puzzleAt } from "../../../../lib/game/modes/puzzle/themed/find.ts";
import { RATING_DAYS_KEPT, themedSlice } from "../../../../lib/game/modes/puzzle/themed/state.ts";
import { apply, loadCommand } from "../../../../lib/game/play/apply.ts";
import { carried, clock, fresh } from "../../../support/carry-over.ts";
import { configWith, must } from "../../../support/game.ts";
import { waitingPuzzle } from "../../../support/puzzles.ts";

async function send(state: PlayerState, command: object, more = {}) {
  return apply(state, must(await loadCommand(command)), {
    ...clock,
    random: createRandom(`${state.version}`),
    ...more,
  });
}
const after = async (state: PlayerState, command: object, more = {}) => must(await send(state, command, more)).state;
const opened = (theme = "combo", state = fresh("puzzler")) => after(state, { type: "puzzle.open", theme });
const ratingOf = (state: PlayerState) => must(themedSlice.read(state).standing).rating;

test("only the first answer is rated, giving up is a miss, and the next puzzle follows the rating", async () => {
  const state = await opened();
  const { right, wrong, giveUp } = waitingPuzzle(state, "combo");
  const [solved, missed, shown] = await Promise.all([right, wrong, giveUp].map((command) => after(state, command)));
  expect(ratingOf(solved)).toBeGreaterThan(1000);
  expect(ratingOf(missed)).toBeLessThan(1000);
  expect(shown).toEqual(missed);
  for (const each of [solved, missed]) {
    expect(themedSlice.read(each).themes.combo).toMatchObject({
      aim: ratingOf(each) - 50,
      tried: 1,
      solved: Number(each === solved),
    });
    expect(await send(each, right)).toMatchObject({ code: "puzzle_rated" });
  }
});

test("a puzzle cannot be skipped by opening it again, playing another theme or waiting", async () => {
  const state = await opened("mix", await opened());
  const later = await after(state, waitingPuzzle(state, "mix").right, { now: clock.now + 9 * DAY_MS });
  expect(waitingPuzzle(await opened("combo", later), "combo")).toEqual(waitingPuzzle(state, "combo"));
});

test("either of two winning moves counts", async () => {
  const state = await opened();
  const { giveUp } = waitingPuzzle(state, "combo");
  const deal = must(range(2000).find((each) => puzzleAt("combo", giveUp.seed, each)?.answers.length === 2));
  for (const move of must(puzzleAt("combo", giveUp.seed, deal)).answers)
    expect(must(await send(state, { ...giveUp, deal, move })).events).toMatchObject([{ solved: true }]);
});

test("a deal that is no puzzle, an illegal move, an unopened theme, closed puzzles and a scored draft are refused", async () => {
  const state = await opened();
  const { right, puzzle } = waitingPuzzle(state, "combo");
  const deal = range(99).find((each) => !puzzleAt("combo", right.seed, each));
  const closed = { config: configWith(({ themedPuzzles }) => Object.assign(themedPuzzles, { open: false })) };
  expect(await send(state, { ...right, deal })).toMatchObject({ code: "puzzle_unproved" });
  expect(await send(state, { ...right, move: puzzle.setup.moves[0] })).toMatchObject({ code: "illegal_move" });
  expect(await send(state, { ...right, theme: "same" })).toMatchObject({ code: "puzzle_rated" });
  const drafting = { ...state, modes: { ...state.modes, dailyDraft: { scoredUntil: clock.now + 1 } } };
  for (const command of [right, { type: "puzzle.open", theme: "mix" }]) {
    expect(await send(state, command, closed)).toMatchObject({ code: "feature_off" });
    expect(await send(drafting, command)).toMatchObject({ code: "draft_unaided" });
  }
});

test("solving changes nothing but the puzzles' own progress", async () => {
  const state = await opened();
  const solved = must(await send(state, waitingPuzzle(state, "combo").right));
  expect(solved.events.map(({ type }) => type)).toEqual(["puzzle.rated"]);
  const { themedPuzzles } = state.modes;
  expect({ ...solved.state, version: state.version, modes: { ...solved.state.modes, themedPuzzles } }).toEqual(state);
});

test("the history keeps each of the last days' final rating", async () => {
  let state = await opened();
  themedSlice.edit({ state }).history = range(RATING_DAYS_KEPT).map((day) => ({ day, rating: 900 }));
  for (const _ of range(2)) state = await after(state, waitingPuzzle(state, "combo").right);
  const { history } = themedSlice.read(state);
  expect([history.length, history[0].day, history.at(-2)?.rating, history.at(-1)?.rating]).toEqual([
    RATING_DAYS_KEPT,
    1,
    900,
    ratingOf(state),
  ]);
});

test("sign-up brings the rating and the waiting puzzles, unless the account's rests on as many answers", async () => {
  const state = await opened();
  const { right, wrong } = waitingPuzzle(state, "combo");
  const [guest, account] = [await after(state, right), await after(state, wrong)];
  const joined = await carried({ modes: guest.modes });
  expect([themedSlice.read(joined.state), joined.done.brought.puzzleRating]).toEqual([themedSlice.read(guest), 1]);
  expect(ratingOf((await carried({ modes: guest.modes }, account)).state)).toBe(ratingOf(account));
});

test("the rating orders bots of different strength", { tags: "long" }, async () => {
  const ratings = [];
  for (const solver of [PUZZLE_SOLVERS.random, PUZZLE_SOLVERS.notices20, PUZZLE_SOLVERS.notices80]) {
    const dice = fastRandom(1);
    let state = await opened();
    for (const _ of range(20)) {
      const { puzzle, giveUp } = waitingPuzzle(state, "combo");
      state = await after(state, { ...giveUp, move: solver(positionAfter(puzzle.setup), dice) });
    }
    ratings.push(ratingOf(state));
  }
  expect(ratings[0]).toBeLessThan(ratings[1]);
  expect(ratings[1]).toBeLessThan(ratings[2]);
});
