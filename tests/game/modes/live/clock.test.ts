import { expect, test } from "vitest";
import { legalMoves, positionAfter } from "../../../../lib/game/engine/position.ts";
import { at, range } from "../../../../lib/game/kernel/lists.ts";
import { createRandom } from "../../../../lib/game/kernel/random.ts";
import { welcomeBack } from "../../../../lib/game/modes/live/clock.ts";
import { beginMatch, type Match, matchAt, playMove, resign, runClock } from "../../../../lib/game/modes/live/match.ts";
import { contenderOf } from "../../../../lib/game/modes/live/offers.ts";
import { queueDelayAfter } from "../../../../lib/game/modes/live/queue-delay.ts";
import { newPlayer } from "../../../../lib/game/play/new-player.ts";
import { configWith, must, NOW } from "../../../support/game.ts";

const context = { config: configWith(), now: NOW, random: createRandom("live") };
const starter = must(contenderOf(newPlayer(context).state, context));
const warper = {
  ...starter,
  hand: starter.hand.map((card) => ({ ...card, ability: { type: "TIME_WARP", value: 1 } as const })),
};
const MINUTE = 60_000;

function moved(match: Match, now = NOW) {
  const position = positionAfter(match.replay);
  return must(playMove(match, position.turn, match.replay.moves.length, at(legalMoves(position), 0), now));
}

const begun = beginMatch("queue", [starter, starter], context, 0);
/** Both have moved, and side 0 has 30 seconds from NOW. */
const underWay = moved(moved(begun));
const LOST_ON_TIME = { reason: "timeout", quitter: 0 };
const INTERRUPTED = { reason: "interruption", quitter: null, aborted: true };

/** After polls that are these many milliseconds apart. */
const polled = (match: Match, ...gaps: number[]) =>
  gaps.reduce((heard, gap) => runClock(heard, must(heard.heardAt) + gap), match);
const seconds = (count: number) => Array<number>(count).fill(1000);
const left = ({ deadline, heardAt, ending }: Match) => ending ?? deadline - must(heardAt);

test("a clock that is polled gives the first turn 45 seconds and each later one 30, to the millisecond", () => {
  for (const [match, allowed] of [
    [begun, 45],
    [underWay, 30],
  ] as const) {
    const late = polled(match, ...seconds(allowed - 1));
    const deadline = NOW + allowed * 1000;
    expect(runClock(late, deadline - 1)).toBe(late);
    expect(runClock(late, deadline).ending).toMatchObject(LOST_ON_TIME);
    expect(playMove(late, 0, late.replay.moves.length, { hand: 4, cell: 8 }, deadline)).toMatchObject({
      code: "live_over",
    });
    expect(resign(late, 1, deadline).ending).toMatchObject(LOST_ON_TIME);
  }
});

test("a time warp keeps the turn, with a new clock, and only its player may repeat the move", () => {
  const move = { hand: 0, cell: 0 };
  const warped = must(playMove(beginMatch("queue", [warper, starter], context, 0), 0, 0, move, NOW + 2_000));
  expect(warped.deadline).toBe(NOW + 32_000);
  expect(playMove(warped, 1, 1, { hand: 0, cell: 1 }, NOW)).toMatchObject({ code: "live_not_your_turn" });
  expect(playMove(warped, 0, 0, move, NOW + 9_000)).toBe(warped);
  expect(playMove(warped, 1, 0, move, NOW)).toMatchObject({ code: "stale_move" });
});

test("a battle is aborted until both have moved, however many cards time warps have placed", () => {
  const warping = moved(moved(moved(beginMatch("queue", [warper, starter], context, 0))));
  for (const match of [begun, moved(begun), warping]) {
    expect(resign(match, 1, NOW).ending).toEqual({ reason: "resignation", quitter: 1, aborted: true });
    expect(polled(match, ...seconds(45)).ending).toMatchObject({ reason: "timeout", aborted: true });
  }
  expect(resign(underWay, 1, NOW).ending).toEqual({ reason: "resignation", quitter: 1 });
  expect(polled(underWay, ...seconds(30)).ending).toEqual(LOST_ON_TIME);
});

test("an outage is given back whole, and so is each of a crash loop's", () => {
  for (const outage of [3_001, 35_000, 29 * MINUTE]) expect(left(polled(underWay, ...seconds(5), outage))).toBe(25_000);
  expect(left(polled(underWay, 35_000, 35_000, 35_000))).toBe(30_000);
  expect(left(polled(underWay, ...range(9).flatMap(() => [35_000, 1000])))).toBe(21_000);
  expect(moved(underWay, NOW + 35_000).replay.moves).toHaveLength(3);
});

test("a mover who was nearly out of time has ten seconds to reconnect, once a turn", () => {
  const reprieved = polled(underWay, ...seconds(29), 35_000);
  expect(left(reprieved)).toBe(10_000);
  expect(left(polled(reprieved, ...seconds(4), 35_000))).toBe(6_000);
  expect(left(polled(moved(reprieved, must(reprieved.heardAt)), ...seconds(29), 35_000))).toBe(10_000);
});

test.each([
  [5_000, 7],
  [MINUTE, 4],
])("a mover who has gone loses to a rival who polls every %i ms, at poll %i", (gap, polls) => {
  const waited = polled(underWay, ...Array(polls - 1).fill(gap));
  expect(waited.ending).toBeNull();
  expect(polled(waited, gap).ending).toEqual(LOST_ON_TIME);
});

test("a short outage excuses nobody, and a long one whoever has not come back", () => {
  expect(polled(underWay, 35_000, ...seconds(30)).ending).toEqual(LOST_ON_TIME);
  const resumed = polled(underWay, 2 * MINUTE);
  expect(polled(welcomeBack(resumed, 1), ...seconds(30)).ending).toEqual(INTERRUPTED);
  expect(polled(welcomeBack(resumed, 0), ...seconds(30)).ending).toEqual(LOST_ON_TIME);
  expect(polled(moved(resumed, NOW + 2 * MINUTE), ...seconds(30)).ending).toEqual(INTERRUPTED);
});

test("a battle that nobody attends ends after half an hour, with nobody at fault", () => {
  expect(matchAt(underWay, NOW + 30 * MINUTE - 1)).toBe(underWay);
  expect(matchAt(underWay, NOW + 30 * MINUTE).ending).toEqual(INTERRUPTED);
  expect(resign(underWay, 0, NOW + 30 * MINUTE).ending).toEqual(INTERRUPTED);
});

test("a battle that was stored without beats goes on with a whole turn, however late it is found", () => {
  const { heardAt: _, ...stored } = underWay;
  for (const find of [matchAt, runClock]) expect(left(find(stored, NOW + 600 * MINUTE))).toBe(30_000);
});

test("the queue's delay begins with the second abort, and doubles up to its limit", () => {
  const minutes = (aborts: number) => {
    const abortedAt = range(aborts).map((index) => NOW - index * MINUTE);
    return ((queueDelayAfter(abortedAt, context)?.until ?? NOW) - NOW) / MINUTE;
  };
  expect([0, 1, 2, 3, 4, 6, 7, 2000].map(minutes)).toEqual([0, 0, 1, 2, 4, 16, 30, 30]);
});
