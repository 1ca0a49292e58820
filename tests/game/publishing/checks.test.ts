import { describe, expect, test } from "vitest";
import type { Config } from "../../../lib/game/kernel/definition.ts";
import { checkConfig } from "../../../lib/game/publishing/check-config.ts";
import { diff } from "../../../lib/game/publishing/diff.ts";
import { applyChanges } from "../../../lib/game/publishing/merge.ts";
import { configWith, must, NOW, packOf } from "../../support/game.ts";

const problemsOf = (edit: (config: Config) => unknown) =>
  checkConfig(configWith(edit), configWith(), NOW).problems.map(({ code, path }) => `${code} ${path.join(".")}`);
const banner = (config: Config) => must(config.banners[0]);
const setHero = (change: object) => (config: Config) => Object.assign(packOf(config, "hero"), change);

describe("the publish checks", () => {
  test("pass the default config", () => {
    expect(problemsOf(() => {})).toEqual([]);
  });

  test("let a card be retired once its banner has ended", () => {
    const retireBy = (endsAt: number) =>
      problemsOf((config) => [
        Object.assign(banner(config), { endsAt }),
        Object.assign(config.cards[9], { retired: true }),
      ]);
    expect([retireBy(NOW), retireBy(NOW + 1)]).toEqual([[], ["retired_id banners.0.featured.0.cardId"]]);
  });

  test.each<[string, (config: Config) => unknown]>([
    ["rates_sum packs.0.rates", (config) => packOf(config, "hero").rates.gold++],
    ["too_small packs.0.price", setHero({ price: 0 })],
    ["invalid packs.0.id", setHero({ id: "constructor" })],
    ["required packs.0.name.ko", (config) => Object.assign(packOf(config, "hero").name, { ko: " " })],
    ["invalid packs.0.name.en", (config) => Object.assign(packOf(config, "hero").name, { en: "a\u0000b" })],
    [
      "empty_pool packs.3.rates.platinum",
      (config) => config.cards.map((card) => Object.assign(card, { retired: card.rarity === "gold" })),
    ],
    ["dependency_off features.autoPlay", (config) => Object.assign(config.features, { battlesOpen: false })],
    ["uncapped_reward battle.paidPerDay", (config) => Object.assign(config.battle, { paidPerDay: null })],
    [
      "share_too_low banners.0.featured.0.share",
      (config) => Object.assign(must(banner(config).featured[0]), { share: 1 }),
    ],
    ["removed_id relics", (config) => config.relics.pop()],
    ["removed_id cards", (config) => config.cards.pop()],
    ["removed_id packs", (config) => config.packs.pop()],
    ["duplicate_id cards.110.id", (config) => config.cards.push(must(config.cards[0]))],
    [
      "unknown_id banners.0.featured.0.cardId",
      (config) => Object.assign(must(banner(config).featured[0]), { cardId: 500 }),
    ],
    ["unknown_id banners.0.packId", (config) => Object.assign(banner(config), { packId: "nope" })],
    ["retired_id economy.startingCards.0", (config) => Object.assign(must(config.cards[0]), { retired: true })],
    ["shares_sum banners.0.featured", (config) => Object.assign(must(banner(config).featured[0]), { share: 750_001 })],
    [
      "ends_before_start banners.0.endsAt",
      (config) => Object.assign(banner(config), { endsAt: banner(config).startsAt }),
    ],
    [
      "banner_overlap banners.1.startsAt",
      (config) => config.banners.push({ ...banner(config), id: "next", startsAt: 2e12 }),
    ],
  ])("refuse %s", (problem, edit) => {
    expect(problemsOf(edit)).toContain(problem);
  });

  test("let one banner start as another ends, or run beside it on another pack", () => {
    const edit = (config: Config) => {
      config.banners.push(
        { ...banner(config), id: "next", startsAt: 2e12 },
        { ...banner(config), id: "beside", packId: "silver" },
      );
      banner(config).endsAt = 2e12;
    };
    expect(problemsOf(edit)).toEqual([]);
  });
});

describe("a draft's changes", () => {
  const live = configWith();
  const changesOf = (edit: (config: Config) => unknown) => JSON.parse(JSON.stringify(diff(live, configWith(edit))));

  test("name entries by id, and rebuild the edited config", () => {
    const edit = (config: Config) => {
      setHero({ price: 120, dailyLimit: 5 })(config);
      config.banners.pop();
      config.cards.push({ ...must(config.cards[0]), id: 111 });
      delete config.cards[0]?.ability;
    };
    expect(changesOf(edit)).toContainEqual({ path: ["packs", "hero", "price"], before: 100, after: 120 });
    expect(applyChanges(live, changesOf(edit), "mine")).toEqual({ result: configWith(edit), conflicts: [] });
  });

  test("keep what another editor published to other fields", () => {
    const { result, conflicts } = applyChanges(
      configWith(setHero({ pity: 40 })),
      changesOf(setHero({ price: 120 })),
      "mine",
    );
    expect([result, conflicts]).toEqual([configWith(setHero({ pity: 40, price: 120 })), []]);
  });

  test("report a field that both changed, and let either side win", () => {
    const [theirs, mine] = [configWith(setHero({ price: 90 })), changesOf(setHero({ price: 120 }))];
    expect(applyChanges(theirs, mine, "mine")).toEqual({
      result: configWith(setHero({ price: 120 })),
      conflicts: [{ path: ["packs", "hero", "price"], before: 100, after: 120, theirs: 90 }],
    });
    expect(applyChanges(theirs, mine, "theirs").result).toEqual(theirs);
  });
});
