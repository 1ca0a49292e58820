import { afterEach, describe, expect, test, vi } from "vitest";
import { accuracyPlot } from "../../components/profile/accuracy-plot.ts";
import { ticksAround } from "../../components/profile/plot.ts";
import { puzzleSteps, ratingPlot } from "../../components/profile/rating-plot.ts";
import { replaceSave, undoReplace } from "../../lib/client/backup/replace.ts";
import { JOURNAL_KEY } from "../../lib/client/guest/journal.ts";
import {
  HISTORY_KEY,
  KEPT_BATTLES,
  readGuestHistory,
  recordGuestBattles,
} from "../../lib/client/history/guest-history.ts";
import type { Translate } from "../../lib/client/language.ts";
import { accuracyKey, KEPT_MARKS, type Mark, readMarks, withMark } from "../../lib/client/profile/accuracy-log.ts";
import { countGuestBattle, guestTotals, KEPT_ENTRIES, TOTALS_KEY } from "../../lib/client/profile/guest-totals.ts";
import { type Marking, markBattles, markResult } from "../../lib/client/profile/marking.ts";
import { localDay, totalsOf } from "../../lib/client/profile/totals.ts";
import type { PastBattle } from "../../lib/contract/history.ts";
import { battlesIn, summarise, together } from "../../lib/contract/summarise.ts";
import { at, range } from "../../lib/game/kernel/lists.ts";
import { DAY_MS } from "../../lib/game/kernel/time.ts";
import { RATING_DAYS_KEPT } from "../../lib/game/modes/puzzle/themed/state.ts";
import { assessBattle } from "../../lib/game/systems/review/assessment.ts";
import type { OwnReplay } from "../../lib/game/systems/review/authorship.ts";
import { positionsOf } from "../../lib/game/systems/review/replay.ts";
import { translate } from "../../lib/i18n/translate.ts";
import { configWith, must, NOW } from "../support/game.ts";
import { guestTab, memoryStorage } from "../support/guest.ts";
import { endingOf, pastBattle } from "../support/past-battles.ts";
import { randomBattle } from "../support/reviewing.ts";
import { frozenSample } from "../support/saves.ts";

const config = configWith();
const today = localDay(NOW);
const t: Translate = (message, params) => translate(message, "en", params);

type Storage = ReturnType<typeof memoryStorage>;
const totalsIn = (storage: Storage) => guestTotals(storage, readGuestHistory(storage));
const counted = (storage: Storage) => battlesIn(together(summarise(totalsIn(storage), 0, today).formats));

describe("a guest's totals", () => {
  async function guestAfter(battles: number) {
    const storage = memoryStorage();
    const tab = guestTab(storage, () => config);
    async function fight() {
      const { player } = await tab.send({ type: "battle.start" });
      await tab.send({ type: "battle.forfeit", battleId: must(player.battle).id });
    }
    for (const _ of range(battles)) await fight();
    return { storage, tab, fight };
  }

  test("outlast the replays", () => {
    const storage = memoryStorage();
    for (const age of range(40).reverse())
      recordGuestBattles(storage, [endingOf(pastBattle({ at: 0 }))], NOW - age * DAY_MS);
    expect([readGuestHistory(storage).length, counted(storage)]).toEqual([KEPT_BATTLES, 40]);
  });

  test.each([null, "[{", '{"lines":[[1]],"ratings":[]}'])("begin from the history if they are %s", async (text) => {
    const { storage, fight } = await guestAfter(2);
    if (text) storage.setItem(TOTALS_KEY, text);
    else storage.removeItem(TOTALS_KEY);
    expect(counted(storage)).toBe(2);
    await fight();
    expect(totalsIn(storage).ratings).toMatchObject([{ before: 1000, battles: 3 }]);
  });

  test("drop whole days once they are full, and say from when they hold", () => {
    const storage = memoryStorage();
    const twoADay = range(KEPT_ENTRIES).map((index) =>
      pastBattle({
        at: NOW - (1 + (index >> 1)) * DAY_MS,
        deck: [1, 2, 3, 4, 100 + (index % 2)],
        formatId: "standard",
      }),
    );
    storage.setItem(TOTALS_KEY, JSON.stringify(totalsOf(twoADay)));
    countGuestBattle(storage, pastBattle({ at: NOW }), []);
    expect([totalsIn(storage).keptFrom, counted(storage)]).toEqual([today - KEPT_ENTRIES / 2 + 1, KEPT_ENTRIES - 1]);
    expect(must(storage.getItem(TOTALS_KEY)).length).toBeLessThan(40_000);
  });

  test("go aside with their game, and come back with it", async () => {
    const { storage } = await guestAfter(2);
    storage.removeItem(HISTORY_KEY);
    storage.setItem(accuracyKey(undefined), "[]");
    replaceSave(storage, frozenSample().game);
    expect([counted(storage), storage.getItem(accuracyKey(undefined))]).toEqual([0, null]);
    undoReplace(storage);
    expect([counted(storage), storage.getItem(accuracyKey(undefined))]).toEqual([2, "[]"]);
  });

  test("give their room to a save that needs it, but only after the replays", async () => {
    const { storage, tab } = await guestAfter(2);
    for (const [needed, left] of [
      [HISTORY_KEY, 2],
      [TOTALS_KEY, 0],
    ] as const) {
      storage.failWrite = (key) => key === JOURNAL_KEY && storage.items.has(needed);
      await tab.send({ type: "shop.pull", packId: "hero", count: 1 });
      expect(counted(storage)).toBe(left);
    }
  });
});

describe("accuracy", () => {
  afterEach(() => void vi.unstubAllGlobals());

  function played(seed: string, endedAt: number, autoMoves: number[] = [], mode: PastBattle["mode"] = "ranked") {
    const { replay } = randomBattle(seed);
    const own = range(9)
      .filter((index) => at(positionsOf(replay), index).turn === 0)
      .filter((_, turn) => autoMoves.includes(turn));
    return pastBattle({ at: endedAt, mode, replay: { ...replay, rules: 1, autoMoves: own, presetMoves: 0 } });
  }

  /** The score never moves, so every move is a best one. */
  const assessed = (battle: OwnReplay) =>
    assessBattle(
      battle,
      range(10).map(() => 5),
    );

  function device() {
    const localStorage = memoryStorage();
    vi.stubGlobal("window", { localStorage });
    const assess = vi.fn(async (battle: OwnReplay) => assessed(battle));
    async function mark(history: PastBattle[]) {
      const steps: Marking[] = [];
      for await (const step of markBattles(undefined, history, assess)) steps.push(step);
      return steps;
    }
    return { localStorage, assess, mark };
  }

  test("fills in a battle at a time, from the player's own moves, and searches nothing twice", async () => {
    const { assess, mark } = device();
    const history = [
      played("a", 40),
      played("b", 30, range(5)),
      played("c", 20, [], "practice"),
      played("d", 10, [0, 1]),
    ];
    const steps = await mark(history);
    expect(steps.map(({ marks, waiting }) => [marks.length, waiting])).toEqual([
      [0, 3],
      [1, 2],
      [1, 1],
      [2, 0],
    ]);
    expect(readMarks(undefined).map((each) => each.slice(1))).toEqual([
      [10, 2, 2],
      [40, 4, 4],
    ]);
    await mark(history);
    expect(assess).toHaveBeenCalledTimes(2);
    expect(readMarks("an account")).toEqual([]);
  });

  test("counts a result once, and takes its time from the history", async () => {
    const { assess, mark } = device();
    const battle = played("a", 40);
    for (const seenAt of [50, 60]) markResult(undefined, battle, assessed(battle), seenAt);
    expect(readMarks(undefined).map((each) => each[1])).toEqual([50]);
    await mark([battle, { ...battle, at: 5 }]);
    expect(readMarks(undefined).map((each) => each[1])).toEqual([40]);
    expect(assess).not.toHaveBeenCalled();
  });

  test("shows on a device with no room, passes over damage, and keeps the latest", async () => {
    const { localStorage, mark } = device();
    localStorage.setItem(
      accuracyKey(undefined),
      JSON.stringify([
        ["x", 9e15, 4, 1],
        ["y", 1, 0, 0],
        ["z", 1, 1, 2],
      ]),
    );
    localStorage.failWrite = () => true;
    expect((await mark([played("a", 40), played("b", 30)])).at(-1)?.marks).toHaveLength(2);
    const full = range(KEPT_MARKS).map((index): Mark => [String(index), index, 4, 2]);
    expect(withMark(full, ["new", 9999, 4, 4])).toEqual([...full.slice(1), ["new", 9999, 4, 4]]);
  });

  test("weighs every move alike", () => {
    const marks: Mark[] = [
      ["a", NOW - DAY_MS, 4, 0],
      ["b", NOW, 1, 1],
      ["c", NOW + 1, 3, 0],
    ];
    const { points, lines } = accuracyPlot(marks, false, "en", t);
    expect(points.map(({ figure }) => figure)).toEqual(["0% (0 of 4)", "25% (1 of 4)"]);
    expect(lines).toEqual([
      [
        { x: today - 1, y: 0 },
        { x: today, y: 13 },
      ],
    ]);
  });
});

describe("the rating's chart", () => {
  const second = {
    ...at(config.seasons, 0),
    name: { ...at(config.seasons, 0).name, en: "Thaw" },
    startsAt: NOW - DAY_MS,
  };
  const setting = { seasons: [second], resetTo: undefined, today, locale: "en", t } as const;
  const old = { day: today - 3, before: 1000, rating: 1250 };

  test("begins a new line at a reset, and names the season", () => {
    const { lines, breaks, points } = ratingPlot([old, { day: today, before: 1000, rating: 1040 }], setting);
    expect(lines.map((line) => line.map(({ y }) => y))).toEqual([
      [1000, 1250],
      [1000, 1040],
    ]);
    expect(breaks).toEqual([{ x: today, name: "Thaw" }]);
    expect(points.at(-1)?.figure).toBe("1,040 (+40) · Thaw, from 1,000");
  });

  test("of puzzles starts from the starting rating, unless earlier days may be gone", () => {
    const days = range(RATING_DAYS_KEPT).map((day) => ({ day, rating: 1100 + day }));
    expect(puzzleSteps(days.slice(0, 1), 1000, today)).toEqual([{ day: 0, before: 1000, rating: 1100 }]);
    expect(puzzleSteps(days, 1000, today)[0]).toEqual({ day: 1, before: 1100, rating: 1101 });
  });

  test("shows a reset that no battle has followed, and blames no season that did not begin then", () => {
    expect(ratingPlot([old], { ...setting, resetTo: 1000 }).breaks).toEqual([{ x: today, name: "Thaw" }]);
    expect(
      ratingPlot(
        [old, old].map((step) => ({ ...step })),
        setting,
      ).breaks,
    ).toEqual([{ x: today - 2.5, name: "Reset" }]);
  });

  test.each([
    [1000, 1000],
    [0, 3],
    [999, 1601],
    [-5e8, 7e9],
  ])("has a few round lines around %d and %d", (least, most) => {
    const ticks = ticksAround([least, most]);
    expect(at(ticks, 0)).toBeLessThanOrEqual(least);
    expect(ticks.at(-1)).toBeGreaterThan(most);
    expect(ticks.length).toBeLessThanOrEqual(6);
  });
});
