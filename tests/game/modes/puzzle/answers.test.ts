import { expect, test } from "vitest";
import { shareLine } from "../../../../components/modes/puzzle/share-line.ts";
import { legalMoves, positionAfter } from "../../../../lib/game/engine/position.ts";
import { range } from "../../../../lib/game/kernel/lists.ts";
import { createRandom } from "../../../../lib/game/kernel/random.ts";
import { isRefusal } from "../../../../lib/game/kernel/refusal.ts";
import { eventsOf } from "../../../../lib/game/kernel/select-events.ts";
import { DAY_MS } from "../../../../lib/game/kernel/time.ts";
import { puzzleOf, sameMove } from "../../../../lib/game/modes/puzzle/make.ts";
import { puzzleSlice, streakOn } from "../../../../lib/game/modes/puzzle/state.ts";
import { apply, loadCommand } from "../../../../lib/game/play/apply.ts";
import { newPlayer } from "../../../../lib/game/play/new-player.ts";
import { dayOf } from "../../../../lib/game/systems/wallet/daily.ts";
import { translate } from "../../../../lib/i18n/translate.ts";
import { configWith, must, NOW } from "../../../support/game.ts";

const TODAY = dayOf({ config: configWith(), now: NOW });

/** A player whose clock is set, command by command, so many days from today. */
function player(config = configWith()) {
  const contextOn = (offset: number) => ({ config, now: NOW + offset * DAY_MS, random: createRandom("puzzle") });
  const self = {
    state: newPlayer(contextOn(0)).state,
    async send(command: object, offset = 0) {
      const applied = apply(self.state, must(await loadCommand(command)), contextOn(offset));
      if (isRefusal(applied)) return applied.code;
      self.state = applied.state;
      return eventsOf(applied.events, "puzzle.answered")[0];
    },
    solve: (offset = 0, edits = {}) =>
      self.send(
        { type: "puzzle.answer", day: TODAY + offset, ...must(puzzleOf(TODAY + offset)).answer, ...edits },
        offset,
      ),
    streak: (offset: number) => streakOn(puzzleSlice.read(self.state), TODAY + offset),
  };
  return self;
}

test("every other move is a counted try, and the answer pays once", async () => {
  const { setup, answer } = must(puzzleOf(TODAY));
  const wrong = legalMoves(positionAfter(setup)).filter((move) => !sameMove(move, answer));
  const guest = player();
  for (const move of wrong) expect(await guest.solve(0, move)).toMatchObject({ solved: false, paid: 0, streak: 0 });
  expect(await guest.solve()).toMatchObject({ solved: true, paid: 40, streak: 1, tries: wrong.length + 1 });
  expect(await guest.solve()).toBe("puzzle_solved");
  expect(guest.state.balance).toBe(1040);
});

test("a taken square, a played card, another day and a closed puzzle are refused", async () => {
  const { setup } = must(puzzleOf(TODAY));
  const guest = player();
  expect(await guest.solve(0, { cell: setup.moves[0].cell })).toBe("illegal_move");
  expect(await guest.solve(0, { hand: positionAfter(setup).hands[0].indexOf(null) })).toBe("illegal_move");
  for (const day of [TODAY - 1, TODAY + 1]) expect(await guest.solve(0, { day })).toBe("puzzle_not_today");
  expect(await player(configWith(({ puzzle }) => Object.assign(puzzle, { open: false }))).solve()).toBe("feature_off");
});

test("a streak grows day by day, ends after a missed day, and leaves its best", async () => {
  const guest = player();
  for (const day of range(8)) expect(await guest.solve(day)).toMatchObject({ streak: day + 1, paid: 40 });
  expect([7, 8, 9].map(guest.streak)).toEqual([8, 8, 0]);
  expect(await guest.solve(9)).toMatchObject({ streak: 1 });
  expect(puzzleSlice.read(guest.state).best).toBe(8);
  expect(JSON.stringify(guest.state.modes.puzzle).length).toBeLessThan(300);
});

test("a clock that moves to and fro pays no day twice and keeps the streak", async () => {
  const guest = player();
  await guest.solve(0);
  await guest.solve(7);
  expect([await guest.solve(0), await guest.solve(7)]).toEqual(["puzzle_solved", "puzzle_solved"]);
  expect(await guest.solve(1)).toMatchObject({ streak: 2, paid: 0 });
  expect(await guest.solve(2)).toMatchObject({ streak: 3, paid: 40 });
  expect(await guest.solve(-7)).toMatchObject({ paid: 0 });
  expect(guest.state.balance).toBe(1120);
});

test("a guest's streak carries to an account, which is not paid for today again", async () => {
  const [guest, account] = [player(), player()];
  await guest.solve(0);
  await guest.solve(1);
  await account.send({ type: "carry.guest", guest: guest.state }, 1);
  expect(await account.solve(1)).toBe("puzzle_solved");
  expect(await account.solve(2)).toMatchObject({ streak: 3, paid: 40 });
});

test("a guest's failed tries do not reopen a day that the account has solved", async () => {
  const account = player();
  await account.solve();
  const modes = { puzzle: { days: [{ day: TODAY, tries: 9, streak: 0 }], best: 0 } };
  await account.send({ type: "carry.guest", guest: { ...player().state, modes } });
  expect(account.state.welcome).toBeNull();
  expect(await account.solve()).toBe("puzzle_solved");
});

test("the line to share stays short after many tries", () => {
  const line = shareLine({ day: TODAY, tries: 31, streak: 4 }, "https://example.org", (message, params) =>
    translate(message, "en", params),
  );
  expect(line).toBe("SNSHero puzzle 2026-06-01 🟥×30 🟩 Streak 4 https://example.org/puzzle?day=2026-06-01");
});
