import { afterEach, beforeEach, expect, test } from "vitest";
import type { Config } from "../../lib/game/kernel/definition.ts";
import { publishConfig, tryPublish, type User } from "../../scripts/harness/client.ts";
import { openHost, type TestHost } from "../../scripts/harness/in-process.ts";
import { hire, refusal } from "../../scripts/harness/staff.ts";
import { must, ONLY_BRONZE, packOf } from "../support/game.ts";
import { flatPng } from "../support/pictures.ts";

const MINUTE = 60_000;

let host: TestHost;
let owner: User;
beforeEach(async () => {
  host = await openHost();
  owner = await host.client.owner();
});
afterEach(() => host.close());

const setPrice = (price: number) => (config: Config) => Object.assign(packOf(config, "hero"), { price });
const schedule = (price: number) => tryPublish(owner, setPrice(price), { startsAt: host.clock.now + MINUTE });
const price = async () => (await host.client.call("/odds/hero")).body.price;
const statuses = async () => (await owner.call("/admin/versions")).body.items.map(({ status }) => status);
const act = (version: number, verb: string, body: object = {}) =>
  owner.call(`/admin/versions/${version}/${verb}`, { body: { reason: "A test", ...body } });

test("a scheduled version starts by the clock alone, and one waits at a time", async () => {
  expect((await tryPublish(owner, setPrice(150), { startsAt: host.clock.now })).body.code).toBe("start_in_past");
  await schedule(150);
  expect((await schedule(160)).body).toMatchObject({ code: "already_scheduled", params: { version: 2 } });
  host.clock.now += MINUTE - 1;
  expect([await price(), await statuses()]).toEqual([100, ["scheduled", "live"]]);
  host.clock.now += 1;
  expect([await price(), await statuses()]).toEqual([150, ["live", "past"]]);
  expect((await act(2, "cancel")).body.code).toBe("not_scheduled");
});

test("a cancelled version never starts, and is nothing to roll back to", async () => {
  await schedule(150);
  await act(2, "cancel");
  host.clock.now += MINUTE;
  expect([await price(), await statuses()]).toEqual([100, ["cancelled", "live"]]);
  expect((await act(2, "rollback", { baseVersion: 1 })).status).toBe(404);
  expect(await publishConfig(owner, setPrice(120))).toBe(3);
});

test("a hotfix suspends a waiting version, which keeps its changes for a later draft", async () => {
  await schedule(150);
  await publishConfig(owner, setPrice(120));
  host.clock.now += MINUTE;
  expect([await price(), await statuses()]).toEqual([120, ["live", "suspended", "past"]]);
  expect((await owner.call("/admin/versions/2")).body.changes).toEqual([
    { path: ["packs", "hero", "price"], before: 100, after: 150 },
  ]);
});

test("a version that is about to start cannot be withdrawn, since another instance may have started it", async () => {
  await schedule(150);
  host.clock.now += MINUTE - 5000;
  expect([(await act(2, "cancel")).body.code, (await tryPublish(owner, setPrice(120))).body.code]).toEqual([
    "busy",
    "busy",
  ]);
});

test("a rollback retires later ids, and a player keeps and plays the card that they drew", async () => {
  await publishConfig(owner, (config) => {
    config.cards.push({ ...must(config.cards[0]), id: 111 });
    config.packs.push({ ...packOf(config, "hero"), id: "event", rates: ONLY_BRONZE });
    config.banners.push({
      ...must(config.banners[0]),
      id: "event",
      packId: "event",
      featured: [{ cardId: 111, share: 1_000_000 }],
    });
  });
  const player = await host.client.signUp();
  await player.command({ type: "shop.pull", packId: "event", count: 1 });
  await player.command({ type: "deck.place", cardId: 111, slot: 0 });

  expect((await act(1, "rollback", { baseVersion: 1 })).body.code).toBe("stale_config");
  expect((await act(1, "rollback", { baseVersion: 2 })).body).toEqual({ version: 3 });
  const { cards, banners } = (await host.client.call("/config")).body;
  expect([cards.at(-1).id, cards.at(-1).retired, banners.length]).toEqual([111, true, 1]);
  expect((await host.client.call("/odds/event")).status).toBe(404);
  expect((await host.client.call("/odds/hero")).text).not.toContain('"cardId":111');
  expect((await player.command({ type: "battle.start" })).body.player.battle.hands[0][0].cardId).toBe(111);
  expect((await owner.call("/admin/audit")).body.items[0]).toMatchObject({
    action: "config.rollback",
    before: { "cards.111.retired": false },
    after: { "cards.111.retired": true },
  });
});

test("neither a rollback nor a schedule ends a season that has begun", async () => {
  const startsAt = host.clock.now + MINUTE;
  await publishConfig(owner, ({ seasons }) => seasons.push({ ...must(seasons[0]), id: "second", startsAt }));
  const callOff = ({ seasons }: Config) => Object.assign(must(seasons[1]), { retired: true });
  expect((await tryPublish(owner, callOff, { startsAt: startsAt + 1 })).body.problems).toMatchObject([
    { code: "season_begun" },
  ]);
  host.clock.now += MINUTE;
  const player = await host.client.signUp();
  await player.command({ type: "battle.start" });
  const { standing } = (await player.command({ type: "battle.forfeit", battleId: 1 })).body.player.modes.ranked;
  expect(standing).toMatchObject({ seasonId: "second", played: 1 });

  expect((await act(1, "rollback", { baseVersion: 2 })).status).toBe(200);
  expect((await player.command({ type: "battle.start" })).body.player.modes.ranked.standing).toEqual(standing);
});

test("gains past ten times the confirmed ones need an owner's word, in steps, on a schedule or by a rollback", async () => {
  const editor = await hire(host.client, "editor");
  const confirmed = async () => (await editor.call("/admin/gains")).body;
  const first = await confirmed();
  const gift = (times: number) => (config: Config) =>
    Object.assign(config.economy, { startingBalance: 1000 + first.joining * (times - 1) });
  const UNCONFIRMED = refusal(422, "gains_unconfirmed");
  const confirmGains = { daily: first.daily, joining: first.joining * 81 };
  const later = { startsAt: host.clock.now + MINUTE };

  expect((await tryPublish(editor, gift(9))).body).toEqual({ version: 2 });
  const { body } = await tryPublish(owner, gift(81));
  expect(body.params).toEqual({ ...confirmGains, dailyLimit: first.daily * 10, joiningLimit: first.joining * 10 });
  expect(body.title).toContain(confirmGains.joining.toLocaleString("en"));
  expect(await tryPublish(owner, gift(81), later)).toMatchObject(UNCONFIRMED);
  expect(await tryPublish(editor, gift(81), { confirmGains })).toMatchObject(UNCONFIRMED);
  expect(await tryPublish(owner, gift(82), { confirmGains })).toMatchObject(UNCONFIRMED);

  await tryPublish(owner, gift(81), { confirmGains, ...later });
  expect((await act(3, "cancel")).status).toBe(200);
  host.clock.now += MINUTE;
  expect(await confirmed()).toEqual(first);

  await tryPublish(owner, gift(81), { confirmGains });
  expect(await confirmed()).toEqual({ version: 4, ...confirmGains });
  expect((await owner.call("/admin/audit?action=gains.confirm")).body.items[0]).toMatchObject({
    actor: owner.email,
    subject: "4",
    before: { joining: first.joining },
    after: confirmGains,
  });

  await act(1, "rollback", { baseVersion: 4, confirmGains: first });
  expect(await act(4, "rollback", { baseVersion: 5 })).toMatchObject(UNCONFIRMED);
  expect((await act(4, "rollback", { baseVersion: 5, confirmGains })).body).toEqual({ version: 6 });
});

test("a picture is stored by its hash, and only a small, whole PNG is one", async () => {
  const upload = (bytes: Buffer) => owner.call("/admin/pictures", { body: { png: bytes.toString("base64") } });
  const { hash } = (await upload(flatPng(256))).body;
  expect((await upload(flatPng(256))).body).toEqual({ hash });
  const { headers, status } = await host.client.call(`/pictures/${hash}`);
  expect([status, headers.get("Content-Type")]).toEqual([200, "image/png"]);

  for (const bytes of [
    Buffer.from("<svg onload=alert(1)>"),
    Buffer.of(),
    flatPng(257, 1),
    flatPng(8).subarray(0, 50),
  ]) {
    expect((await upload(bytes)).body.code).toBe("bad_picture");
  }
  const setPicture = (picture: string) => (config: Config) => Object.assign(must(config.cards[0]), { picture });
  expect((await tryPublish(owner, setPicture("0".repeat(64)))).body.problems).toMatchObject([
    { code: "unknown_picture" },
  ]);
  expect((await tryPublish(owner, setPicture(hash))).status).toBe(200);
});

test("a switch that is off refuses its commands, and a running battle can still end", async () => {
  const player = await host.client.signUp();
  await player.command({ type: "battle.start" });
  const off = { tenPulls: false, pickUps: false, battlesOpen: false, rematches: false, autoPlay: false };
  await publishConfig(owner, (config) => Object.assign(config.features, off));
  const codeOf = async (command: object) => (await player.command(command)).body.code;
  expect(await codeOf({ type: "battle.forfeit", battleId: 1 })).toBeUndefined();
  expect(await codeOf({ type: "battle.start" })).toBe("feature_off");
  expect(await codeOf({ type: "shop.pull", packId: "hero", count: 10 })).toBe("feature_off");
  expect(
    (await player.command({ type: "shop.pull", packId: "hero", count: 1 })).body.events.at(-1).bannerId,
  ).toBeNull();
  await publishConfig(owner, (config) => Object.assign(config.features, { shopOpen: false }));
  expect(await codeOf({ type: "shop.pull", packId: "hero", count: 1 })).toBe("feature_off");
});
