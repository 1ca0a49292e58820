import { describe, expect, test } from "vitest";
import type { Config } from "../../../../lib/game/kernel/definition.ts";
import { range } from "../../../../lib/game/kernel/lists.ts";
import { eventsOf } from "../../../../lib/game/kernel/select-events.ts";
import { RELIC_EFFECTS, RELIC_HOOKS } from "../../../../lib/game/modes/relic-run/relics/config.ts";
import { relicOnSale } from "../../../../lib/game/modes/relic-run/run.ts";
import { isOfUse } from "../../../../lib/game/modes/relic-run/usefulness.ts";
import { checkConfig } from "../../../../lib/game/publishing/check-config.ts";
import { configWith, must, NOW } from "../../../support/game.ts";
import { BEAD, type Runner, runner } from "../../../support/relic-runner.ts";

const sturdyFoes = (config: Config) => config.relicFoes.map((foe) => Object.assign(foe, { foeHp: 99 }));

/** A card in the centre is never an Attack on an empty board. The one that follows is put beside the foe's answer. */
async function attack(game: Runner) {
  await game.play(0, 4);
  const { cell } = must(game.fight().moves[1]);
  return game.play(1, must([1, 0, 1, 0, undefined, 2, 3, 6, 5][cell]));
}

function problemsOf(edit: (config: Config) => unknown) {
  return checkConfig(configWith(edit), configWith(), NOW).problems.map(({ code, path }) => `${code} ${path.join(".")}`);
}

describe("the four first relics", () => {
  test("have their values, and cost 60 gold", () => {
    const { relics, relicRun } = configWith();
    expect(relics.slice(0, 4).map(({ id, hook, effect, value }) => [id, hook, effect, value])).toEqual([
      ["ironHeart", "combatStart", "block", 6],
      ["energyCore", "turnStart", "energy", 1],
      ["vampire", "cardPlayed", "healOnAttack", 1],
      ["goldIdol", "combatReward", "gold", 10],
    ]);
    expect(relicRun).toMatchObject({ startingRelic: "ironHeart", relicPrice: 60 });
    expect(relicRun.relicPool).toEqual(expect.arrayContaining(["energyCore", "vampire", "goldIdol"]));
  });

  test("a run starts with Iron Heart, which gives block 6 on the first turn only", async () => {
    const game = await runner(sturdyFoes);
    expect(game.relicIds()).toEqual(["ironHeart"]);
    await game.visit("fight");
    expect(game.fight()).toMatchObject({ block: 6, energy: 3 });
    await game.play(0, 4);
    expect(game.fight()).toMatchObject({ block: 0, energy: 3 });
  });

  test("Energy Core makes energy 4 on every turn, and all 4 can be spent", async () => {
    const game = await runner(sturdyFoes);
    await game.hold("energyCore");
    await game.visit("fight");
    expect(game.fight().energy).toBe(4);
    expect(await game.play(0, 4, { guard: 5 })).toBe("run_short_of_energy");
    await game.play(0, 4, { guard: 4 });
    expect([game.fight().moves.length, game.fight().energy]).toEqual([2, 4]);
  });

  test.each([
    [50, 51],
    [59, 60],
    [60, 60],
  ])("Vampire Fang heals 1 for an Attack and no other card, up to the maximum: %i to %i", async (before, after) => {
    const game = await runner(sturdyFoes);
    await game.hold("vampire");
    game.run().hp = before;
    await game.visit("fight");
    const answer = await attack(game);
    expect(game.run().hp).toBe(after);
    const beats = typeof answer === "string" ? [] : must(eventsOf(answer, "relicRun.fought")[0]).beats;
    expect(beats.slice(0, 3).map(({ what }) => what.kind)).toEqual(["card", "flip", "relic"]);
  });

  test.each([
    [[], 15],
    [["goldIdol"], 25],
    [["goldIdol", "goldIdol"], 35],
  ])("a win with %j pays %i gold", async (ids, gold) => {
    const game = await runner((config) => Object.assign(config.relicRun, { runGold: 0 }));
    await game.hold(...ids);
    await game.visit("fight");
    await game.finishFight();
    expect(game.run()).toMatchObject({ gold, room: { kind: "spoils", gold } });
  });

  test("duplicates stack", async () => {
    const game = await runner();
    await game.hold("ironHeart", "energyCore", "ironHeart", "energyCore");
    await game.visit("fight");
    expect(game.fight()).toMatchObject({ block: 12, energy: 5 });
  });
});

describe("gaining a relic", () => {
  test("each elite drops one from the pool at random, and a common foe drops none", async () => {
    const game = await runner();
    await game.visit("fight");
    await game.finishFight();
    expect(game.relicIds()).toEqual(["ironHeart"]);
    for (const elites of range(6)) {
      await game.act("leave");
      await game.visit("elite");
      const gained = eventsOf(await game.finishFight(), "relicRun.gained");
      expect(gained).toMatchObject([{ from: "elite", relicId: game.relicIds()[elites + 1] }]);
    }
    const dropped = game.relicIds().slice(1);
    expect(game.config.relicRun.relicPool).toEqual(expect.arrayContaining(dropped));
    expect(new Set(dropped).size).toBeGreaterThan(1);
  });

  test("the boss gives none", async () => {
    const game = await runner();
    await game.playWhile(() => game.run().path.length < 10);
    const events = await game.finishFight();
    expect(game.progress().last?.outcome).toBe("win");
    expect(eventsOf(events, "relicRun.gained")).toEqual([]);
  });

  async function shopWith(runGold: number) {
    const game = await runner((config) => Object.assign(config.relicRun, { runGold, relicPool: ["vampire"] }));
    await game.visit("shop");
    return game;
  }

  /** Stands before the last row of shops, which leads to the boss alone. */
  async function inLastShop(relicPool: string[]) {
    const game = await runner((config) => Object.assign(config.relicRun, { runGold: 60, relicPool }));
    game.run().path = range(8).map(() => 0);
    await game.visit("shop");
    return game;
  }

  test("the last shop passes over relics that give gold or act after a fight", async () => {
    for (const place of range(4)) {
      const game = await inLastShop(["goldIdol", "thiefGlove", "emberPlume"].toSpliced(place, 0, "vampire"));
      expect(relicOnSale(game.run())?.id).toBe("vampire");
    }
    const game = await inLastShop(["goldIdol", "emberPlume"]);
    expect(relicOnSale(game.run())).toBeUndefined();
    expect(await game.act("buyRelic")).toBe("run_not_now");
  });

  test("gold is of use while a fight and then a shop lie ahead, and a win's healing while a fight does", async () => {
    const game = await runner();
    const map = (["fight", "shop", "fight", "boss"] as const).map((kind) => [
      { kind, next: kind === "boss" ? [] : [0] },
    ]);
    const usefulAfter = (rows: number) =>
      game.config.relics
        .filter(({ id }) => ["vampire", "goldIdol", "emberPlume"].includes(id))
        .filter((relic) =>
          isOfUse(
            { ...game.run(), map: [[{ kind: "elite", next: [0] }], ...map], path: range(rows).map(() => 0) },
            relic,
          ),
        )
        .map(({ id }) => id);
    expect([1, 2, 4].map(usefulAfter)).toEqual([
      ["vampire", "goldIdol", "emberPlume"],
      ["vampire", "emberPlume"],
      ["vampire"],
    ]);
  });

  test("a shop's relic costs 60 gold, and is then sold out", async () => {
    const game = await shopWith(60);
    await game.act("buyRelic");
    expect(game.run()).toMatchObject({ gold: 0, room: { relicSold: true } });
    expect(game.relicIds()).toEqual(["ironHeart", "vampire"]);
  });

  test("too little gold changes nothing", async () => {
    const game = await shopWith(59);
    const before = structuredClone(game.state);
    expect(await game.act("buyRelic")).toBe("run_short_of_gold");
    expect(game.state).toEqual(before);
  });

  test("a second purchase changes nothing, and the next shop has a relic again", async () => {
    const game = await shopWith(200);
    await game.act("buyRelic");
    const before = structuredClone(game.state);
    expect(await game.act("buyRelic")).toBe("run_sold_out");
    expect(game.state).toEqual(before);
    await game.act("leave");
    await game.visit("shop");
    await game.act("buyRelic");
    expect([game.run().gold, game.relicIds()]).toEqual([80, ["ironHeart", "vampire", "vampire"]]);
  });
});

describe("relics that staff design", () => {
  const USELESS: Record<string, string> = {
    "cardPlayed energy": "relic_energy_too_late",
    "combatReward block": "relic_after_fight",
    "combatReward energy": "relic_after_fight",
  };
  const pairs = RELIC_HOOKS.flatMap((hook) => RELIC_EFFECTS.map((effect) => [hook, effect] as const));

  test.each(pairs)("%s with %s either changes its figure or is refused", async (hook, effect) => {
    const add = (config: Config) => config.relics.unshift({ ...BEAD, hook, effect });
    const refusal = USELESS[`${hook} ${effect}`];
    expect(problemsOf(add)).toEqual(refusal ? [`${refusal} relics.0.effect`] : []);
    if (refusal) return;

    const figure = effect === "healOnAttack" ? "hp" : effect;
    const game = await runner((config) => [add(config), Object.assign(config.relicRun, { heroDamage: 1 })]);
    await game.hold(BEAD.id);
    game.run().hp = 10;
    const opening = await game.visit("fight");
    const events = [...(typeof opening === "string" ? [] : opening), ...(await game.finishFight())];
    const beats = eventsOf(events, "relicRun.fought").flatMap((fought) => fought.beats);
    const fired = beats.findIndex(({ what }) => what.kind === "relic");
    expect(must(beats[fired]).vitals[figure] - must(beats[fired - 1]).vitals[figure]).toBe(BEAD.value);
  });

  const setRun = (fields: object) => (config: Config) => Object.assign(config.relicRun, fields);
  test.each<[string, (config: Config) => unknown]>([
    ["too_small relics.0.value", (config) => config.relics.unshift({ ...BEAD, value: 0 })],
    ["too_small relics.0.value", (config) => config.relics.unshift({ ...BEAD, value: -1 })],
    ["unknown_id relicRun.startingRelic", setRun({ startingRelic: "nothing" })],
    ["retired_id relicRun.startingRelic", (config) => Object.assign(must(config.relics[0]), { retired: true })],
    ["unknown_id relicRun.relicPool.1", setRun({ relicPool: ["vampire", "nothing"] })],
    ["relic_starter_in_pool relicRun.relicPool.0", setRun({ relicPool: ["ironHeart"] })],
    [
      "relic_pool_retired relicRun.relicPool",
      (config) => config.relics.slice(1).map((relic) => Object.assign(relic, { retired: true })),
    ],
    ["run_without_boss relicRun.runRows", setRun({ runRows: 9 })],
  ])("a config is refused with %s", (expected, edit) => {
    expect(problemsOf(edit)).toEqual([expected]);
  });

  test("a run in progress plays out the same after everything about it is edited", async () => {
    const [steady, edited] = [await runner(), await runner()];
    const { config } = edited;
    for (const relic of config.relics) Object.assign(relic, { effect: "gold", value: 500, retired: true });
    for (const foe of config.relicFoes) Object.assign(foe, { foeHp: 999, sideBonus: 9 });
    for (const card of config.cards) card.stats = [1, 1, 1, 1];
    config.relics.push(BEAD);
    Object.assign(config.relicRun, { relicPool: [BEAD.id], relicPrice: 1, winGold: 1, snsPerRow: 1, open: false });
    expect(await edited.playWhile(() => true)).toEqual(await steady.playWhile(() => true));
    expect(await edited.act("start")).toBe("feature_off");
  });
});
