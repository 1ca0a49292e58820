import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Config, PlayerState } from "../../../lib/game/kernel/definition.ts";
import { at, range, sum } from "../../../lib/game/kernel/lists.ts";
import { isRefusal } from "../../../lib/game/kernel/refusal.ts";
import { eventsOf } from "../../../lib/game/kernel/select-events.ts";
import { DAY_MS } from "../../../lib/game/kernel/time.ts";
import { countFeats } from "../../../lib/game/play/count-feats.ts";
import { duesOf } from "../../../lib/game/play/dues.ts";
import { warningsOf } from "../../../lib/game/publishing/check-config.ts";
import { rolledBack } from "../../../lib/game/publishing/rollback.ts";
import { bundleWorth } from "../../../lib/game/systems/bundle/worth.ts";
import { CARRY_OVER_PRICES } from "../../../lib/game/systems/carry-over/worth.ts";
import seasonRules from "../../../lib/game/systems/season-track/commands.ts";
import { lapsOf, rewardIn } from "../../../lib/game/systems/season-track/laps.ts";
import { seasonTrackSlice } from "../../../lib/game/systems/season-track/state.ts";
import { camelCase } from "../../../scripts/build/list-source.ts";
import { MODE_FOLDERS } from "../../layout/sources.ts";
import { carried, clock, config, fresh } from "../../support/carry-over.ts";
import { configWith } from "../../support/game.ts";

const { startsAt, weeks, pointsPerDay, sources } = config.seasonTrack;
const DAYS = 7 * weeks;
const TIERS = config.seasonTiers.map(({ id }) => id);
const on = (day: number, rules = config) => ({ config: rules, now: startsAt + day * DAY_MS });

function play(state: PlayerState, day: number, seconds: number, rules = config) {
  countFeats({ ...on(day, rules), state, events: [{ type: "minigame.finished", seconds, cleared: false }] });
}

/** The ids of the tiers that a claim pays, and its SNS, which is what was shown as due. */
function claim(state: PlayerState, day: number, rules = config) {
  const draft = { ...on(day, rules), state, events: [] };
  const dues = () => duesOf(state, draft).filter(({ command }) => command.type === "seasonTrack.claim");
  const [shown, before] = [dues(), state.balance];
  const refusal = seasonRules["seasonTrack.claim"].run(draft);
  expect([isRefusal(refusal), dues()]).toEqual([shown.length === 0, []]);
  expect(state.balance - before).toBe(sum(shown.map(({ sns }) => sns)));
  const awards = ["ledger", "card.awarded", "gear.awarded", "skin.awarded"].flatMap((type) =>
    eventsOf(draft.events, type),
  );
  return awards.map(({ subject }) => Number(subject)).sort((a, b) => a - b);
}

/** Tiers 1 to 3 at 100 points apart, paying 1, 2 and 3 SNS. */
const small = (edit: (rules: Config) => unknown = () => {}) =>
  configWith((rules) => {
    const tier = (id: number) => ({ id, points: 100 * id, rewards: [{ sns: id, cardId: null, gearId: null }] });
    rules.seasonTiers = [1, 2, 3].map((id) => ({ ...tier(id), retired: false }));
    edit(rules);
  });

/** Practice and coaching pay nothing, and the track's points would be pay. */
const UNPAID_MODES = ["practice", "coach"];

test.each(MODE_FOLDERS.filter((mode) => !UNPAID_MODES.includes(mode)))("the mode %s feeds the track", async (mode) => {
  const definition = (await import(`../../../lib/game/modes/${mode}/definition.ts`))[`${camelCase(mode)}Definition`];
  const counter = definition.battles ? "battlesFinished" : definition.playCounters?.[0];
  expect(
    sources.map(({ feat }) => feat),
    "A mode without battles names a counter in `playCounters`, and prices it in lib/content/season-track.json",
  ).toContain(counter);
});

test("eight minutes of play a day finish the track with days to spare, and three hours are not twice as fast", () => {
  const daysToFinish = (seconds: number) => {
    const state = fresh("a");
    return (
      1 +
      range(DAYS).findIndex((day) => {
        play(state, day, seconds);
        return lapsOf(state, on(day))[0].owed.length === TIERS.length;
      })
    );
  };
  const [casual, grinder] = [daysToFinish(8 * 60), daysToFinish(3 * 3600)];
  expect(grinder).toBeGreaterThan(casual / 2);
  expect(casual).toBeLessThanOrEqual(DAYS - 3);
  expect(casual).toBeGreaterThanOrEqual(grinder);
});

test("a new season starts by itself with other cards, and what the last one owed is paid once", () => {
  const state = fresh("a");
  for (const day of range(DAYS)) play(state, day, pointsPerDay);
  const [now, last] = lapsOf(state, on(DAYS));
  expect([now.points, now.from]).toEqual([0, last.to]);
  expect(config.seasonTiers.map((tier) => rewardIn(now, tier))).not.toEqual(
    config.seasonTiers.map((tier) => rewardIn(last, tier)),
  );
  // Many seasons later, with each of them played.
  for (const season of range(9)) play(state, (season + 1) * DAYS, 1);
  expect(claim(state, 9 * DAYS)).toEqual(TIERS);
  play(state, 10 * DAYS, 1);
  expect([claim(state, 10 * DAYS), seasonTrackSlice.read(state).laps.length]).toEqual([[], 6]);
});

test("on a clock that jumps about, each season pays what its points reach, once", () => {
  const rules = small();
  const visit = fc.tuple(fc.integer({ min: -DAYS, max: 3 * DAYS - 1 }), fc.nat(150), fc.boolean());
  fc.assert(
    fc.property(fc.array(visit, { maxLength: 12 }), (visits) => {
      const state = fresh("a");
      const paid = visits.flatMap(([day, seconds, claims]) => {
        play(state, day, seconds, rules);
        return claims ? claim(state, day, rules) : [];
      });
      const { laps } = seasonTrackSlice.read(state);
      const reached = laps.flatMap(({ points }) => [1, 2, 3].filter((id) => 100 * id <= points));
      expect([...paid, ...claim(state, 0, rules)].sort()).toEqual(reached.sort());
      expect(new Set(laps.map(({ turn }) => turn)).size).toBe(laps.length);
    }),
    { numRuns: 30 },
  );
});

describe("when staff edit a running season", () => {
  const rules = small();
  function begun() {
    const state = fresh("a");
    play(state, 10, 100, rules);
    expect(claim(state, 10, rules)).toEqual([1]);
    play(state, 10, 100, rules);
    return state;
  }

  test("tiers that move, come and go are paid once, and one that was reached stays due", () => {
    const edited = small(({ seasonTiers }) => {
      for (const tier of seasonTiers) tier.points += 150;
      seasonTiers.reverse().push({ ...at(seasonTiers, 0), id: 4, points: 50 });
    });
    const state = begun();
    expect(claim(state, 10, edited)).toEqual([2, 4]);
    play(state, 11, 300, edited);
    expect(claim(state, 11, rolledBack(edited, rules, 0))).toEqual([3]);
    expect(claim(state, 11, edited)).toEqual([]);
  });

  test.each([
    ["a later start", { startsAt: startsAt + 3 * DAY_MS }],
    ["shorter seasons", { weeks: 1 }],
    ["longer seasons", { weeks: 2 * weeks }],
  ])("%s neither restarts it nor takes its points", (_, calendar) => {
    const [state, edited] = [begun(), small(({ seasonTrack }) => Object.assign(seasonTrack, calendar))];
    play(state, 11, 100, edited);
    expect(claim(state, 11, edited)).toEqual([2, 3]);
    play(state, 12, 300, rules);
    expect(claim(state, 12, rules)).toEqual([]);
  });

  test("a closed track gives no points, and pays what it owes", () => {
    const [state, closed] = [begun(), small(({ seasonTrack }) => Object.assign(seasonTrack, { open: false }))];
    play(state, 11, 100, closed);
    expect(claim(state, 11, closed)).toEqual([2]);
  });

  test("they are warned of a tier that nobody can reach", () => {
    const edited = small(({ seasonTiers }) => Object.assign(at(seasonTiers, 2), { points: DAYS * pointsPerDay + 1 }));
    const codesOf = (next: Config) => [...warningsOf(next, config, 0)].map(({ code }) => code);
    expect(codesOf(edited)).toContain("tier_out_of_reach");
    expect(codesOf(config)).not.toContain("tier_out_of_reach");
  });
});

describe("carrying over", () => {
  const [present] = lapsOf(fresh("a"), clock);
  const modes = (...laps: object[]) => ({ seasonTrack: { laps: laps.map((lap) => ({ ...present, ...lap })) } });
  const account = (...laps: object[]) => ({ ...fresh("account"), modes: modes(...laps) });

  test("points add up, and a tier is paid by one game only", async () => {
    const guest = { modes: modes({ points: 210, paid: [1, 2] }) };
    const { state, done } = await carried(guest, account({ points: 200, paid: [1], owed: [2] }), small());
    expect(seasonTrackSlice.read(state).laps).toEqual([{ ...present, points: 410, paid: [1, 2], owed: [3] }]);
    expect([done.paidTwice, done.progressValue]).toEqual([[{ reason: "seasonTrack", sns: 1, cards: 0, gear: 0 }], 3]);
  });

  test("an ended season's unclaimed tiers come", async () => {
    const ended = { from: present.from - DAYS, to: present.from, turn: present.turn - 1, points: 100, owed: [1] };
    const { state } = await carried({ modes: modes(ended) }, undefined, small());
    expect(seasonTrackSlice.read(state).laps).toEqual([{ ...ended, paid: [] }]);
  });

  test("made-up seasons and points bring no more than the allowance", async () => {
    const forged = range(40).map((index) => ({
      from: index * 9,
      to: index * 9 + 1,
      turn: 3,
      points: 1e15,
      owed: TIERS,
    }));
    const { state, done } = await carried({ modes: modes(...forged, { points: 1e15 }) });
    const worths = lapsOf(state, clock).flatMap((lap) =>
      lap.owed.map((id) => bundleWorth(config, rewardIn(lap, at(config.seasonTiers, id - 1)), CARRY_OVER_PRICES)),
    );
    expect(sum(worths)).toBeLessThanOrEqual(Math.min(done.progressValue, config.carry.allowance));
    expect(done.left).toContainEqual(expect.objectContaining({ part: "seasonRewards", why: "allowance" }));
  });
});
