import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { Dashboard } from "../../lib/contract/dashboard.ts";
import { hashText } from "../../lib/game/kernel/hash.ts";
import { range } from "../../lib/game/kernel/lists.ts";
import { createRandom } from "../../lib/game/kernel/random.ts";
import { publishConfig, type User } from "../../scripts/harness/client.ts";
import { ENGINES, openHost, type TestHost } from "../../scripts/harness/in-process.ts";
import { deskOf } from "../../scripts/harness/staff.ts";
import { findings, verifyNewestSeed } from "../support/fairness.ts";
import { must, ONLY_BRONZE, packOf } from "../support/game.ts";
import { deployCommand } from "../support/operations.ts";

const HOUR = 3_600_000;

const pull = (user: User, packId: string, count = 10) => user.command({ type: "shop.pull", packId, count });
const rotate = (user: User, clientSeed?: string, key?: string) =>
  user.command({ type: "shop.rotateSeed", clientSeed }, key);

/** Chances 0 to 9 are gear, 10 a fusion, 11 a spin and 12 an operation, if they are the account's first. */
async function takeEveryChance(owner: User, user: User) {
  await deskOf(owner).grant(user, { cards: [{ cardId: 2, rarity: "bronze", count: 4 }] });
  for (const command of [
    { type: "gear.pull", count: 10 },
    { type: "shop.pull", packId: "hero", count: 1 },
    { type: "workshop.fuse", rarity: "bronze", cardIds: [2, 2, 2], fee: 250 },
    { type: "minigames.spin", stake: 5 },
    deployCommand(),
  ])
    expect((await user.command(command)).status).toBe(200);
}

describe.each(ENGINES)("provably fair draws on %s", (engine) => {
  let host: TestHost;
  let owner: User;
  beforeAll(async () => {
    host = await openHost(engine);
    owner = await host.client.owner();
    host.clock.now += HOUR;
    await publishConfig(owner, (config) => {
      config.economy.startingBalance = 100_000;
      // No Gold before pity, so that this pack's counters are known.
      packOf(config, "silver").rates = ONLY_BRONZE;
    });
    host.clock.now += HOUR;
  });
  afterAll(() => host.close());

  test("a rotation reveals the committed seed once, and moves on to the one committed next", async () => {
    const user = await host.client.signUp();
    const before = (await user.player()).fairness;
    const { body } = await rotate(user, " 행운 <b>:7 ", "one-key");
    expect(hashText(body.events[0].serverSeed)).toBe(before.seedHash);
    expect(body.player.fairness).toMatchObject({
      seedNumber: 2,
      seedHash: before.nextSeedHash,
      clientSeed: "행운 <b>:7",
    });
    expect((await rotate(user, " 행운 <b>:7 ", "one-key")).body).toEqual(body);
    expect((await user.call("/player/seeds")).body.items).toHaveLength(1);

    const answers = [JSON.stringify(body), (await pull(user, "hero")).text];
    for (const path of ["/player", "/player/draws", "/player/seeds"]) answers.push((await user.call(path)).text);
    const [stored] = await host.rows(`select state -> 'drawSeed' as seed from private.players where id = '${user.id}'`);
    const { serverSeed, nextServerSeed }: Record<string, string> = must(stored?.seed);
    expect(answers.join()).not.toMatch(new RegExp(`${serverSeed}|${nextServerSeed}`));
  });

  test("a client seed that is empty, too long or cannot be stored is refused", async () => {
    const user = await host.client.signUp();
    for (const clientSeed of [" ", "x".repeat(65), "a\u0000b", "\ud800"])
      expect((await rotate(user, clientSeed)).body.params).toEqual({ field: "clientSeed" });
    expect((await user.player()).fairness.seedNumber).toBe(1);
  });

  test("honest draws verify across pages, packs, versions, a banner and seeds", async () => {
    const user = await host.client.signUp();
    await pull(user, "silver");
    await rotate(user, "mine");
    expect(findings(await verifyNewestSeed(user))).toEqual([]);

    const { seedHash } = (await user.player()).fairness;
    const [startsAt, endsAt] = [host.clock.now + HOUR, host.clock.now + 2 * HOUR];
    await pull(user, "gold");
    await publishConfig(owner, (config) => {
      packOf(config, "hero").pity = 5;
      config.banners.push({ ...must(config.banners[0]), id: "brief", packId: "silver", startsAt, endsAt });
    });
    for (const _hour of range(3)) {
      for (const packId of ["hero", "silver", "hero", "silver", "hero", "silver", "hero"]) await pull(user, packId);
      host.clock.now += HOUR;
    }
    await rotate(user);
    await pull(user, "hero");
    const verdict = await verifyNewestSeed(user, { seedHash, clientSeed: "mine" });
    expect(findings(verdict)).toEqual([]);
    expect(verdict.draws.map(({ logged }) => logged.nonce)).toEqual(range(220).map((index) => index + 10));
    expect(verdict.draws.filter(({ logged }) => logged.bannerId === "brief")).toHaveLength(30);
  });

  test("the lists hold the caller's rows alone, also for staff, and need a sign-in", async () => {
    const user = await host.client.signUp();
    await pull(user, "hero");
    await user.command({ type: "gear.pull", count: 1 });
    await rotate(user);
    for (const path of ["/player/draws", "/player/chances", "/player/seeds"]) {
      expect((await owner.call(path)).body).toEqual({ items: [], next: null });
      expect((await host.client.call(path)).status).toBe(401);
    }
  });

  test("every paid chance verifies across seeds, leaves no gap in the draws, and reaches support and the dashboard", async () => {
    host.clock.now += 48 * HOUR;
    const user = await host.client.signUp();
    await pull(user, "hero", 1);
    await user.command({ type: "minigames.spin", stake: 5 });
    await rotate(user, "mine");
    await takeEveryChance(owner, user);
    await pull(user, "hero", 1);
    const { modes } = (await rotate(user)).body.player;
    const verdict = await verifyNewestSeed(user);
    expect(findings(verdict)).toEqual([]);
    expect(verdict.draws.map(({ logged }) => logged.nonce)).toEqual([1, 2]);
    expect(verdict.chances.slice(9).map(({ logged }) => `${logged.nonce} ${logged.chanceId}`)).toEqual([
      "10 gear_pack",
      "11 fusion_bronze",
      "12 card_slot",
      "13 operation_seed",
    ]);
    const dice = createRandom(must(verdict.chances.at(-1)).logged.result)("operation");
    expect(modes.operations.current.setup).toMatchObject({ seed: dice.below(2 ** 32), mapSeed: dice.below(2 ** 32) });

    const { body } = await user.call("/player/chances");
    expect((await owner.call(`/admin/players/${user.id}/chances`)).body).toEqual(body);
    const dashboard = async (): Promise<Dashboard> => (await owner.call("/admin/dashboard?days=1")).body;
    const { chanceRates, unexplainedDraws } = await dashboard();
    const rolls = chanceRates.filter(({ result }) => result === null).map(({ chanceId, draws }) => [chanceId, draws]);
    expect(Object.fromEntries(rolls)).toEqual({ gear_pack: 10, fusion_bronze: 1, card_slot: 2, operation_seed: 1 });
    expect(unexplainedDraws).toBe(0);
    await host.rows(`update chances set result = '1' where player_id = '${user.id}' and nonce = 11`);
    expect((await dashboard()).unexplainedDraws).toBe(1);
  });

  test("tampering with paid chances is caught", async () => {
    const user = await host.client.signUp();
    await takeEveryChance(owner, user);
    await rotate(user);
    const mine = `where player_id = '${user.id}' and nonce`;
    await host.rows(`
      delete from chances ${mine} in (0, 4, 5, 12);
      update chances set table_hash = 'other' ${mine} = 1;
      update chances set seed_hash = 'other' ${mine} = 2;
      update chances set config_version = 1 ${mine} = 3;
      update chances set chance_id = 'never_sold' ${mine} = 6;
      update chances set result = '1' ${mine} = 10;
      update chances set tier = 'other' ${mine} = 11`);
    expect(findings(await verifyNewestSeed(user))).toEqual([
      ...["0-0", "4-5", "12-12"].map((gap) => `chance gap ${gap}`),
      ...["1: table", "2: seed", "3: version", "6: version", "10: result", "11: result"].map(
        (fault) => `chance ${fault}`,
      ),
    ]);
  });

  const OTHER_SEED = "0".repeat(64);
  // The seed under test makes draws 10 to 19, with counters 10 to 19. The last is the Gold that pity gives.
  test.each<[string, string, unknown]>([
    ["a card", "update draws set card_id = card_id + 1 where MINE and nonce = 13", ["13: result"]],
    ["a rarity", "update draws set rarity = 'bronze' where MINE and nonce = 19", ["19: result"]],
    ["a pity counter", "update draws set pity_before = 0 where MINE and nonce = 14", ["14: pity"]],
    ["a seed's first pity counter", "update draws set pity_before = 0 where MINE and nonce = 10", ["10: pity"]],
    ["a table", "update draws set table_hash = 'other' where MINE and nonce = 11", ["11: table"]],
    ["a banner", "update draws set banner_id = 'season-1' where MINE and nonce = 11", ["11: banner"]],
    ["a client seed", "update draws set client_seed = 'other' where MINE and nonce = 11", ["11: clientSeed"]],
    ["an unknown version", "update draws set config_version = 99 where MINE and nonce = 12", ["12: version"]],
    [
      "an old version",
      "update draws set config_version = 1 where MINE and nonce = 12",
      expect.arrayContaining(["12: version"]),
    ],
    ["deleted rows", "delete from draws where MINE and nonce in (14, 15)", ["gap 14-15"]],
    ["a deleted first and last row", "delete from draws where MINE and nonce in (10, 19)", ["gap 10-10", "gap 19-19"]],
    [
      "pity taken between seeds",
      `update revealed_seeds set closing_pity = '{"silver": 3}' where MINE and seed_number = 2`,
      ["closingPity"],
    ],
    [
      "a swapped seed",
      `update revealed_seeds set server_seed = '${OTHER_SEED}' where MINE`,
      expect.arrayContaining(["hash", "seenHash", "10: seed"]),
    ],
    [
      "a seed swapped together with its hashes",
      `update revealed_seeds set server_seed = '${OTHER_SEED}', seed_hash = '${hashText(OTHER_SEED)}', client_seed = 'other' where MINE`,
      expect.arrayContaining(["seenHash", "seenClientSeed"]),
    ],
  ])("tampering is caught: %s", async (_, statement, expected) => {
    const user = await host.client.signUp();
    await pull(user, "silver");
    const seen = (await rotate(user)).body.player.fairness;
    await pull(user, "silver");
    await rotate(user);
    expect(findings(await verifyNewestSeed(user, seen))).toEqual([]);
    await host.rows(statement.replace("MINE", `player_id = '${user.id}'`));
    expect(findings(await verifyNewestSeed(user, seen))).toEqual(expected);
  });
});
