import { describe, expect, test } from "vitest";
import type { Config } from "../../../lib/game/kernel/definition.ts";
import { DAY_MS } from "../../../lib/game/kernel/time.ts";
import { checkConfig, warningsOf } from "../../../lib/game/publishing/check-config.ts";
import { diff } from "../../../lib/game/publishing/diff.ts";
import { rolledBack } from "../../../lib/game/publishing/rollback.ts";
import { configWith, must, NOW } from "../../support/game.ts";

type Edit = (config: Config) => unknown;

const day = (days: number) => NOW + days * DAY_MS;
const unchanged: Edit = () => {};
const season =
  (days: number, rest: object = {}): Edit =>
  ({ seasons }) =>
    seasons.push({ ...seasons[0], id: "second", startsAt: day(days), ...rest });

/** From `live` back to `old`. The result must pass the checks. */
function back(live: Edit, old = unchanged) {
  const config = rolledBack(configWith(live), configWith(old), NOW);
  expect(checkConfig(config, config, NOW).problems).toEqual([]);
  return config;
}
const problemsOf = (draft: Edit, live = unchanged, now = NOW) =>
  checkConfig(configWith(draft), configWith(live), now).problems.map(({ code, path }) => `${code} ${path.join(".")}`);

describe("seasons", () => {
  test.each<[string, Edit, Edit, object]>([
    ["keeps one that began since", season(-1), unchanged, { startsAt: day(-1), retired: false }],
    ["keeps the real start of one that was planned for later", season(-1), season(5), { startsAt: day(-1) }],
    ["begins none that was put off", season(5), season(-1), { startsAt: day(5) }],
    ["revives none that was called off", season(-1, { retired: true }), season(-1), { retired: true }],
    ["retires one that has yet to begin", season(5), unchanged, { retired: true }],
    ["takes back the running one's pay", season(-1, { seasonPay: 9 }), season(-1), { seasonPay: 300 }],
  ])("a rollback %s", (_name, live, old, expected) => {
    expect(back(live, old).seasons[1]).toMatchObject(expected);
  });

  test("a rollback keeps what an ended season pays, since some players have had it", () => {
    const live: Edit = (config) => [season(-1)(config), Object.assign(config.seasons[0], { seasonPay: 9 })];
    expect(back(live).seasons[0].seasonPay).toBe(9);
  });

  test("a publish retires none that has begun by its start", () => {
    const calledOff = season(1, { retired: true });
    expect(problemsOf(calledOff, season(1))).toEqual([]);
    expect(problemsOf(calledOff, season(1), day(2))).toEqual(["season_begun seasons.1.retired"]);
  });

  test("a start just past is warned of, and one long past is refused", () => {
    expect(problemsOf(season(-7))).toEqual([]);
    expect([...warningsOf(configWith(season(-7)), configWith(), NOW)]).toMatchObject([{ code: "season_ends_now" }]);
    expect(problemsOf(season(-8))).toEqual(["season_backdated seasons.1.startsAt"]);
  });
});

describe("banners", () => {
  const [{ id, startsAt }] = configWith().banners;
  const event =
    (from: number, to: number, rest: object = { packId: "silver" }): Edit =>
    ({ banners }) =>
      banners.push({ ...banners[0], id: "event", startsAt: day(from), endsAt: day(to), ...rest });
  const replaced: Edit = (config) => [event(-2, 3, {})(config), config.banners.shift()];
  const standing = [id, startsAt, null];

  test.each<[string, Edit, Edit, unknown[][]]>([
    ["keeps one that has run", event(-3, -1), unchanged, [["event", day(-3), day(-1)], standing]],
    ["ends a later one now", event(-3, 3), unchanged, [["event", day(-3), NOW], standing]],
    ["drops a later one that has yet to start", event(1, 3), unchanged, [standing]],
    ["does not reopen one that was cut short", event(-3, -1), event(-3, 3), [["event", day(-3), day(-1)], standing]],
    ["does not move a start that has passed", event(-1, 9), event(-3, 3), [standing, ["event", day(-1), day(3)]]],
    [
      "brings a removed one back from now",
      replaced,
      unchanged,
      [
        ["event", day(-2), NOW],
        [id, NOW, null],
      ],
    ],
  ])("a rollback %s", (_name, live, old, expected) => {
    expect(back(live, old).banners.map((banner) => [banner.id, banner.startsAt, banner.endsAt])).toEqual(expected);
  });
});

test("a rollback leaves the day's start alone, and a publish that moves it is warned of", () => {
  const moved: Edit = ({ economy }) => Object.assign(economy, { dayOffsetMinutes: 0, startingBalance: 5 });
  expect(back(moved).economy).toMatchObject({ dayOffsetMinutes: 0, startingBalance: 1000 });
  expect([...warningsOf(configWith(moved), configWith(), NOW)]).toMatchObject([{ code: "day_moves" }]);
});

describe("what players' copies rely on", () => {
  test.each([
    ["cards", "rarity", "silver"],
    ["gear", "slot", "boots"],
    ["armour", "armourSlot", "feet"],
    ["weaponParts", "partSlot", "grip"],
    ["weaponParts", "fitsTag", "staff"],
    ["itemModules", "moduleFor", "armour"],
  ] as const)(
    "%s: %s cannot change, but a stored change stays through a publish and a rollback",
    (list, field, value) => {
      const added =
        (change: object): Edit =>
        (config) => {
          const entries: object[] = config[list];
          const model = must(entries.find((entry) => Reflect.get(entry, field) !== value));
          entries.unshift({ ...model, id: list === "cards" ? 111 : "added", ...change });
        };
      const [first, changed] = [added({}), added({ [field]: value })];
      expect(problemsOf(changed, first)).toEqual([`fixed_field ${list}.0.${field}`]);
      expect(problemsOf(changed)).toEqual([]);
      expect(problemsOf(changed, changed)).toEqual([]);
      expect(diff(configWith(changed), back(changed, first))).toEqual([]);
    },
  );

  test("sockets only grow", () => {
    const sockets = (count: number) => (config: Config) => Object.assign(config.weapons[0], { sockets: count });
    expect(problemsOf(sockets(4), sockets(3))).toEqual([]);
    expect(problemsOf(sockets(2), sockets(3))).toEqual(["only_grows weapons.0.sockets"]);
    expect(back(sockets(4), sockets(3)).weapons[0].sockets).toBe(4);
  });

  test("a stored version that works only with its own rarity can still be rolled back to", () => {
    const promote = (rarity: string) => (config: Config) =>
      config.cards.push({ ...config.cards[0], id: 111, rarity } as Config["cards"][number]);
    const old: Edit = (config) => {
      promote("bronze")(config);
      // Above an even share among the Bronze cards, and below one among the Gold.
      config.banners[0].featured = [{ cardId: 111, share: 30_000 }];
    };
    expect(back(promote("gold"), old).cards.at(-1)?.rarity).toBe("bronze");
  });
});
