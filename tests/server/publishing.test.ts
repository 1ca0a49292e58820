import { afterAll, beforeAll, expect, test } from "vitest";
import type { Config } from "../../lib/game/kernel/definition.ts";
import { range } from "../../lib/game/kernel/lists.ts";
import { publishConfig, SETUP_TOKEN, tryPublish, type User } from "../../scripts/harness/client.ts";
import { openHost, type TestHost } from "../../scripts/harness/in-process.ts";
import { must, packOf } from "../support/game.ts";

let host: TestHost;
let owner: User;
beforeAll(async () => {
  host = await openHost();
  owner = await host.client.owner();
});
afterAll(() => host.close());

const setPrice = (price: number) => (config: Config) => Object.assign(packOf(config, "hero"), { price });
const liveConfig = async () => (await host.client.call("/config")).body;

test("of several who race with the token, one becomes the owner; a wrong or unset token makes nobody one", async () => {
  const fresh = await openHost();
  const users = await Promise.all(range(4).map(() => fresh.client.signUp()));
  const claim = (user: User, token: string) => user.call("/admin/setup", { body: { token } });
  expect((await claim(must(users[0]), "guess")).body.code).toBe("wrong_token");
  expect((await Promise.all(users.map((user) => claim(user, SETUP_TOKEN)))).map(({ status }) => status).sort()).toEqual(
    [200, 409, 409, 409],
  );
  await fresh.close();

  const unset = await openHost(undefined, { SNSHERO_SETUP_TOKEN: "" });
  expect((await claim(await unset.client.signUp(), "")).body.code).toBe("wrong_token");
  await unset.close();
});

test("a config that fails a check is refused with its fields, and nothing is published", async () => {
  const before = await liveConfig();
  const { status, body } = await tryPublish(owner, (config) => packOf(config, "hero").rates.gold++);
  expect([status, body.problems]).toEqual([
    422,
    [{ code: "rates_sum", path: ["packs", 0, "rates"], params: { total: 100.0001 } }],
  ]);
  expect((await tryPublish(owner, setPrice(101), { reason: " " })).body).toMatchObject({
    code: "invalid_request",
    title: expect.stringContaining("would show as nothing"),
    params: { field: "reason", why: "invisible" },
  });
  expect(await liveConfig()).toEqual(before);
});

test("of two publishes from one base, the second is refused", async () => {
  const { version: baseVersion, config } = (await owner.call("/admin/config")).body;
  const answers = await Promise.all(
    [110, 120].map((price) => {
      setPrice(price)(config);
      return owner.call("/admin/config", { body: { baseVersion, config, reason: "A race" } });
    }),
  );
  expect(answers.map(({ body }) => body.code).sort()).toEqual(["stale_config", undefined]);
});

test("a draft is kept, is not overwritten from a stale tab, and is emptied by its publish", async () => {
  const changes = [{ path: ["packs", "hero", "pity"], before: 30, after: 25 }];
  const save = (revision: number) => owner.call("/admin/draft", { method: "PUT", body: { revision, changes } });
  await save(0);
  expect((await save(0)).body.code).toBe("stale_draft");
  expect((await owner.call("/admin/draft")).body).toEqual({ revision: 1, changes });
  await publishConfig(owner, (config) => Object.assign(packOf(config, "hero"), { pity: 25 }), { draftRevision: 1 });
  expect((await owner.call("/admin/draft")).body.changes).toEqual([]);
});

test("a banner stays secret until it starts, and then changes the odds with no publish", async () => {
  const startsAt = host.clock.now + 1000;
  await publishConfig(owner, ({ banners }) =>
    banners.push({ ...must(banners[0]), id: "secret", packId: "silver", startsAt }),
  );
  const shown = async () => [
    JSON.stringify(await liveConfig()).includes("secret"),
    (await host.client.call("/odds/silver")).body.bannerId,
  ];
  expect(await shown()).toEqual([false, null]);
  host.clock.now = startsAt;
  expect(await shown()).toEqual([true, "secret"]);
});

test("the audit log is paged, newest first, with nothing missed or repeated", async () => {
  for (const price of [131, 132, 133]) await publishConfig(owner, setPrice(price));
  const all = (await owner.call("/admin/audit")).body;
  const first = (await owner.call("/admin/audit?limit=2")).body;
  const rest = (await owner.call(`/admin/audit?before=${first.next}`)).body;
  expect([...first.items, ...rest.items]).toEqual(all.items);
  expect([all.items[0].after, all.items.at(-1).action, rest.next]).toEqual([
    { "packs.hero.price": 133 },
    "staff.setup",
    null,
  ]);
  expect((await owner.call("/admin/audit?limit=9999")).status).toBe(400);
});
