import { afterAll, beforeAll, expect, test } from "vitest";
import { API_ROUTES } from "../../lib/contract/api.ts";
import type { Dashboard } from "../../lib/contract/dashboard.ts";
import { range } from "../../lib/game/kernel/lists.ts";
import type { OddsEntry } from "../../lib/game/publishing/odds/change.ts";
import { watchOddsEdition } from "../../lib/server/fairness/odds-edition.ts";
import { publishConfig, type User } from "../../scripts/harness/client.ts";
import { openHost, type TestHost } from "../../scripts/harness/in-process.ts";
import { deskOf } from "../../scripts/harness/staff.ts";
import { findings, verifyNewestSeed } from "../support/fairness.ts";
import { must, ONLY_BRONZE, packOf } from "../support/game.ts";
import { guestTab, memoryStorage } from "../support/guest.ts";
import { guestAt, liveOf } from "../support/live.ts";
import { flatPng } from "../support/pictures.ts";
import { addCard, bannerEvent, day, everyWeeks, inEveryLanguage } from "../support/releases.ts";

// Both come out on day 1. The limited one is in the Silver Pack on days 1 to 3 of every week.
const [ORDINARY, LIMITED] = [777, 778];
const SECRET = /Secret|[:,["]77[78][,\]}"]/;

let host: TestHost;
let owner: User;
let player: User;
let picture: string;
beforeAll(async () => {
  host = await openHost();
  owner = await host.client.owner();
  picture = (await owner.call("/admin/pictures", { body: { png: flatPng(8).toString("base64") } })).body.hash;
  host.clock.now = day(0.1);
  await publishConfig(owner, (config) => {
    config.economy.startingBalance = 1_000_000;
    for (const id of ["silver", "gold"]) packOf(config, id).rates = { ...ONLY_BRONZE, bronze: 0, gold: 1_000_000 };
    for (const pack of config.packs) [pack.price, pack.tenPrice] = [10_000, 10_000];
    addCard(config, ORDINARY, { releasesAt: day(1), picture });
    addCard(config, LIMITED, { releasesAt: day(1), limited: true });
    const beside = { packId: "gold", featured: [{ cardId: 19, share: 500_000 }] };
    // It gives way to the weekly event, and comes back between its runs.
    config.banners.push({ ...config.banners[0], id: "standing", packId: "silver", title: inEveryLanguage("standing") });
    config.events = [
      ...config.events.map((event) => ({ ...event, banner: null })),
      bannerEvent("weekly", LIMITED, everyWeeks(1)),
      bannerEvent("beside", 19, { startsAt: day(2), endsAt: day(4), banner: beside }),
    ];
  });
  host.clock.now = day(0.2);
  await publishConfig(owner, ({ economy }) => economy.startingBalance++);
  player = await host.client.signUp();
  const cards = [{ cardId: 7, rarity: "silver", count: 7 }];
  expect((await deskOf(owner).grant(player, { cards })).status).toBe(200);
});
afterAll(() => host.close());

/** The routes whose answers name a secret, of all that a visitor or a player can read. */
async function routesThatTell() {
  const samples: Record<string, unknown[]> = { packId: ["bronze", "silver", "gold", "hero"], version: [1, 2, 3] };
  const paths = Object.entries(API_ROUTES)
    .filter(([route, { access }]) => route.startsWith("GET ") && ["public", "player"].includes(access))
    .flatMap(([route]) =>
      (samples[route.match(/{(\w+)}/)?.[1] ?? ""] ?? ["tower"]).map((value) =>
        route.slice("GET ".length).replace(/{\w+}/g, String(value)),
      ),
    );
  const telling: string[] = [];
  for (const path of paths) if (SECRET.test((await player.call(path)).text)) telling.push(path);
  return telling;
}

async function pull(packId: string) {
  const { status, text } = await player.command({ type: "shop.pull", packId, count: 10 });
  expect(status).toBe(200);
  return text;
}

async function fuse() {
  const fee = (await player.call("/config")).body.workshop.fusionFee.silver;
  expect((await player.command({ type: "workshop.fuse", rarity: "silver", cardIds: [7, 7, 7], fee })).status).toBe(200);
}

// These tests follow one another in time.
test("until its date no answer names a card, nothing gives it, and only staff see its picture", async () => {
  host.clock.now = day(1) - 1;
  for (const _pull of range(8)) expect(await pull("silver")).not.toMatch(SECRET);
  await fuse();
  expect((await player.command({ type: "battle.start" })).text).not.toMatch(SECRET);
  expect(await routesThatTell()).toEqual([]);
  const sender = await host.client.signUp();
  const seated = await guestAt(host.client).join(await liveOf(sender).inviteGuest(), [ORDINARY, LIMITED, 1, 2, 3]);
  expect(seated.body.match.replay.hands[0]).toEqual(seated.body.match.replay.hands[1]);
  expect(seated.text + (await sender.call("/live")).text).not.toMatch(SECRET);

  const craft = await player.command({ type: "workshop.craft", cardId: ORDINARY, price: 1 });
  const gift = { cards: [{ cardId: ORDINARY, rarity: "gold", count: 1 }] };
  const desk = deskOf(owner);
  const given = [
    await desk.grant(player, gift),
    await desk.mail(player, { goods: gift }),
    await desk.promo("MOONHARE", { goods: gift }),
  ];
  expect([craft, ...given].map(({ body }) => body.code)).toEqual(range(4).map(() => "unknown_card"));

  const seen = await Promise.all([host.client, player, owner].map((reader) => reader.call(`/pictures/${picture}`)));
  expect(seen.map(({ status }) => status)).toEqual([404, 404, 200]);
  for (const { headers } of seen) expect(headers.get("Cache-Control")).toBe("private, no-store");
});

test("at its date it is everywhere with no publish, whatever was kept before", async () => {
  const edition = watchOddsEdition({ db: host.db, now: () => host.clock.now });
  const before = await edition();
  const headers = { "If-None-Match": must((await host.client.call("/config")).headers.get("ETag")) };
  expect((await host.client.call("/config", { headers })).status).toBe(304);

  host.clock.now = day(1);
  expect((await host.client.call("/config", { headers })).text).toMatch(SECRET);
  expect(await edition()).not.toBe(before);
  expect((await host.client.call(`/pictures/${picture}`)).status).toBe(200);
  const telling = await routesThatTell();
  expect(telling).toEqual(expect.arrayContaining(["/config", "/config/3", "/odds/gold", "/odds-history"]));
  // It ended before the date.
  expect(telling).not.toContain("/config/2");
});

test("an event's banner gives its limited card in each run and only then, to accounts and guests alike", async () => {
  const { version: _version, ...kept } = (await host.client.call("/config")).body;
  const guest = guestTab(
    memoryStorage(),
    () => kept,
    () => host.clock.now,
  );
  const gives = (text: string) => text.includes(`"cardId":${LIMITED}`);
  const found: boolean[][] = [];
  for (const days of [1, 2.5, 3, 8]) {
    host.clock.now = day(days);
    const pulls = range(3).map(() => ({ type: "shop.pull", packId: "silver", count: 10 }) as const);
    const [ofAccount, ofGuest] = [[], []] as object[][];
    for (const command of pulls) {
      ofAccount.push((await player.command(command)).body.events);
      ofGuest.push(must(await guest.send(command)).events);
    }
    const odds = await Promise.all(["silver", "gold"].map((id) => host.client.call(`/odds/${id}`)));
    found.push([JSON.stringify(ofAccount), JSON.stringify(ofGuest), ...odds.map(({ text }) => text)].map(gives));
    await pull("gold");
  }
  const during = [true, true, true, false];
  expect(found).toEqual([during, during, [false, false, false, false], during]);
});

test("the history lists the release and every run", async () => {
  const entries: OddsEntry[] = (await host.client.call("/odds-history")).body.items;
  const changesOf = (packId: string) =>
    entries
      .filter((entry) => entry.packId === packId && entry.at >= day(1))
      .map(({ at, changes }) => [
        at,
        ...changes.map((change) => (change.kind === "banner" ? (change.after?.title.en ?? "ended") : change)),
      ]);
  const release = { kind: "pool", rarity: "gold", before: 28, after: 29, added: [ORDINARY], removed: [] };
  expect(changesOf("silver")).toEqual([
    [day(8), "weekly"],
    [day(3), "standing"],
    [day(1), release, "weekly"],
  ]);
  expect(changesOf("gold")).toEqual([
    [day(4), "ended"],
    [day(2), "beside"],
    [day(1), release],
  ]);
  expect(changesOf("fusion_silver")).toMatchObject([[day(1), { added: [String(ORDINARY)] }]]);
});

test("draws and fusions from before and after verify, and the drift alert explains them all", async () => {
  await fuse();
  await player.command({ type: "shop.rotateSeed" });
  const verdict = await verifyNewestSeed(player);
  expect([findings(verdict), verdict.draws.length, verdict.chances.length]).toEqual([[], 240, 2]);

  const { rates, unexplainedDraws }: Dashboard = await deskOf(owner).read("/dashboard?days=30");
  expect(unexplainedDraws).toBe(0);
  const featured = rates.filter(({ kind, packId }) => kind === "featured" && packId === "silver");
  // Under the event, and under the standing banner before and between its runs.
  expect(featured.reduce((total, { draws }) => total + draws, 0)).toBe(90 + 80 + 30);
});
