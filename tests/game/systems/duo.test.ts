import { expect, test } from "vitest";
import { legalMoves, positionAfter, scoreOf } from "../../../lib/game/engine/position.ts";
import { range } from "../../../lib/game/kernel/lists.ts";
import { createRandom } from "../../../lib/game/kernel/random.ts";
import {
  beginSeries,
  type DuoSeries,
  latestOutcome,
  placeInSeries,
  redealSeries,
  rematchSeries,
  seriesRecord,
  seriesSchema,
  undoInSeries,
} from "../../../lib/game/systems/duo/series.ts";
import { printedHand } from "../../../lib/game/systems/formats/deal.ts";
import { CLASSIC_FORMAT, listedFormats } from "../../../lib/game/systems/formats/offer.ts";
import { readCode, writeCode } from "../../../lib/game/systems/review/link.ts";
import { configWith, must } from "../../support/game.ts";

const config = configWith();
const stored = (series: DuoSeries) => seriesSchema.parse(JSON.parse(JSON.stringify(series)));

function playedOut(start: DuoSeries, seed: string) {
  const dice = createRandom(seed)("moves");
  return range(9).reduce(
    (series) => stored(placeInSeries(series, dice.pick(legalMoves(positionAfter(series.replay))))),
    start,
  );
}

test.each(listedFormats(config))("a series in $id counts each battle once, and swaps the start", (format) => {
  let series = beginSeries(config, format, createRandom(format.id));
  const record = { wins: 0, draws: 0, losses: 0 };
  for (const round of range(6)) {
    expect(seriesRecord(series)).toEqual(record);
    expect(rematchSeries(series)).toBe(series);
    const over = playedOut(series, `${round}`);
    const { replay } = over;
    const outcome = must(latestOutcome(over));
    const score = scoreOf(positionAfter(replay), 0);
    if (score !== 5) expect(outcome).toBe(score > 5 ? "win" : "loss");
    record[outcome === "loss" ? "losses" : (`${outcome}s` as const)]++;
    expect(seriesRecord(over)).toEqual(record);
    expect(undoInSeries(over)).toBe(over);
    expect(must(readCode(writeCode({ replay, outcome }))).replay.moves).toEqual(replay.moves);

    const redeals = round % 2 === 1;
    series = redeals ? redealSeries(over, config, format, createRandom(`deal ${round}`)) : rematchSeries(over);
    expect(series).toMatchObject({ round: round + 2, replay: { first: 1 - replay.first, moves: [] } });
    if (redeals) expect(series.replay.hands).not.toEqual(replay.hands);
    else
      expect(series.replay).toMatchObject({ hands: replay.hands, ...(replay.ruleset && { ruleset: replay.ruleset }) });
  }
});

test("decks are played as given, a move can be taken back, and no impossible one is made or read", () => {
  const [blue, red] = [1, 6].map((from) =>
    printedHand(
      config,
      CLASSIC_FORMAT,
      range(5).map((index) => from + index),
    ),
  );
  const series = beginSeries(config, CLASSIC_FORMAT, createRandom("decks"), [blue, red]);
  expect([series.replay.hands, series.dealtIn]).toEqual([[blue, red], undefined]);
  const move = { hand: 0, cell: 4 };
  const moved = placeInSeries(series, move);
  expect(placeInSeries(moved, move)).toBe(moved);
  expect(undoInSeries(moved)).toEqual(series);
  for (const replay of [{ ...series.replay, moves: [move, move] }, { ...series.replay, hands: [] }, null])
    expect(seriesSchema.safeParse({ ...series, replay }).success).toBe(false);
});
