import { expect, test } from "vitest";
import { fastRandom } from "../../../../lib/game/kernel/fast-random.ts";
import { range, sum } from "../../../../lib/game/kernel/lists.ts";
import { heistSchema } from "../../../../lib/game/modes/minigames/heist/config.ts";
import { generateLevel } from "../../../../lib/game/modes/minigames/heist/generate.ts";
import {
  atEntrance,
  HEIST_MOVES,
  type HeistMove,
  type Level,
  safeRoute,
  watchedAt,
} from "../../../../lib/game/modes/minigames/heist/level.ts";
import { heist } from "../../../../lib/game/modes/minigames/heist/rules.ts";
import { Playthrough } from "../../../../lib/game/modes/minigames/playthrough.ts";
import { VERDICT_TICKS } from "../../../../lib/game/modes/minigames/rounds.ts";
import { DIRECTIONS } from "../../../../lib/game/modes/minigames/square.ts";
import { configWith, must } from "../../../support/game.ts";
import { extremesOf } from "../../../support/skill-games.ts";

const defaults = configWith().minigames.heistGame;

function walk(play: ReturnType<typeof inRoom>, moves: HeistMove[]) {
  return moves.map((move) => {
    play.wait(3);
    return play.press(HEIST_MOVES.indexOf(move));
  });
}

/** The sentry in row 2, column 3 looks up, right, down and left in turn. */
const ROOM: Level = {
  entrance: 15,
  vault: 0,
  gem: 14,
  walls: [10],
  sight: 2,
  guards: [{ kind: "sentry", posts: DIRECTIONS.map((facing) => ({ cell: 9, facing })) }],
};

function inRoom() {
  const play = new Playthrough(heist, { seed: 1, settings: defaults });
  play.world.board = { level: ROOM, thief: atEntrance(ROOM) };
  return play;
}

test("every vault can be opened unseen with its gem, at the defaults and at the console's limits", {
  tags: "long",
}, () => {
  for (const [seed, settings] of [...range(8).map(() => defaults), ...extremesOf(heistSchema, 16)].entries()) {
    const play = new Playthrough(heist, { seed, settings });
    for (const round of range(settings.roundsCount)) {
      const { level, thief } = play.world.board;
      expect(range(24).flatMap((turn) => watchedAt(level, turn))).not.toContain(level.entrance);
      walk(
        play,
        must(safeRoute(level, thief)).map(({ move }) => move),
      );
      expect(play.world, `seed ${seed}`).toMatchObject({
        round,
        verdict: { ends: "solved" },
        board: { thief: { hasGem: true } },
      });
      play.wait(VERDICT_TICKS);
    }
    expect([play.isOver(), play.world.lives]).toEqual([true, settings.roundsLives]);
  }
});

test("rooms get their guards, and the guards are in the way", () => {
  const levels = range(30).map((seed) => generateLevel(fastRandom(seed), defaults, 4));
  const catchesTheHeedless = (level: Level) =>
    must(safeRoute({ ...level, guards: [] }, atEntrance(level))).some(({ cell, turn }) =>
      [...watchedAt(level, turn - 1), ...watchedAt(level, turn)].includes(cell),
    );
  expect(sum(levels.map(({ guards }) => guards.length))).toBe(120);
  expect(levels.filter(catchesTheHeedless).length).toBeGreaterThanOrEqual(28);
});

test("sight ends at a wall, at the edge and at its range", () => {
  expect(range(4).map((turn) => watchedAt(ROOM, turn))).toEqual([[9, 2], [9], [9, 16, 23], [9, 8, 7]]);
});

test.each<[string, HeistMove[], number]>([
  ["stepping into a sight line", ["wait", "wait", "right"], 2],
  ["a guard turning to look", ["right", "wait"], 2],
  ["walking into a guard", ["up", "right"], 1],
])("%s costs a life, and the room starts again", (_, moves, turn) => {
  const play = inRoom();
  walk(play, moves);
  expect(play.world).toMatchObject({ lives: 2, score: 0, verdict: { ends: "failed" }, board: { thief: { turn } } });
  expect(walk(play, ["wait"])).toEqual([false]);
  play.wait(VERDICT_TICKS);
  expect(play.world).toMatchObject({ round: 0, verdict: null, board: { level: ROOM, thief: atEntrance(ROOM) } });
});

test("the last life ends the game", () => {
  const play = inRoom();
  for (const _ of range(defaults.roundsLives)) {
    expect(walk(play, ["up", "right"])).toEqual([true, true]);
    play.wait(VERDICT_TICKS);
  }
  expect(play.isOver()).toBe(true);
});

test("the gem scores only at the vault, and a step off the board is no move", () => {
  const [direct, greedy] = [inRoom(), inRoom()];
  walk(direct, ["up", "up", "left"]);
  expect(walk(greedy, ["left", "left", "up"])).toEqual([true, false, true]);
  expect([greedy.world.score, greedy.press(HEIST_MOVES.length)]).toEqual([0, false]);
  walk(greedy, ["up"]);
  expect([direct.world.score, greedy.world.score]).toEqual([80, 130]);
});
