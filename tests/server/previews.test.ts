import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { decode } from "fast-png";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { artSource } from "../../components/cards/looks.ts";
import { sceneSvg } from "../../components/previews/scene-svg.ts";
import type { PreviewScene } from "../../lib/contract/previews.ts";
import { range } from "../../lib/game/kernel/lists.ts";
import { makePuzzle } from "../../lib/game/modes/puzzle/make.ts";
import { writeChallenge } from "../../lib/game/systems/challenge/link.ts";
import { writeCode } from "../../lib/game/systems/review/link.ts";
import { dayOf } from "../../lib/game/systems/wallet/daily.ts";
import { ADDRESS_RATES } from "../../lib/server/http/address-limiter.ts";
import { pageWithPreview } from "../../lib/server/previews/page.ts";
import { MOST_WAITING_PICTURES, type PreviewPainter, previewPictures } from "../../lib/server/previews/pictures.ts";
import { publishConfig } from "../../scripts/harness/client.ts";
import { openHost } from "../../scripts/harness/in-process.ts";
import { configWith, must, NOW } from "../support/game.ts";
import { flatPng } from "../support/pictures.ts";
import { addCard, day } from "../support/releases.ts";
import { randomBattle, randomChallenge } from "../support/reviewing.ts";

const host = await openHost();
const owner = await host.client.owner();
afterAll(() => host.close());

const drawnArt: PreviewPainter["drawnArt"] = (cardId) => artSource(cardId, undefined);
const drawing = previewPictures(host, { drawnArt, svgOf: sceneSvg });
const draw = async (name: string) => Buffer.from(await (await drawing(name, new Headers())).arrayBuffer());

/** Notes each scene, and draws a dot. */
function noting(rateFactor = 1) {
  const scenes: PreviewScene[] = [];
  function svgOf(scene: PreviewScene) {
    scenes.push(scene);
    return '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';
  }
  const answer = previewPictures({ ...host, rateFactor }, { drawnArt, svgOf });
  return { scenes, ask: (name: string, from = "") => answer(name, new Headers({ "X-Forwarded-For": from })) };
}

const review = (seed: string | number) => `review/${writeCode(randomBattle(String(seed)))}.png`;

/** One card in the top left corner. */
function cornered(cardId: number, first: 0 | 1 = 0) {
  const { hands } = randomBattle("corner").replay;
  hands[first][0] = { cardId, rarity: "gold", stats: [1, 2, 3, 4] };
  return `review/${writeCode({ replay: { hands, first, moves: [{ hand: 0, cell: 0 }] }, outcome: "forfeit" })}.png`;
}

function colourAt(png: Buffer, x: number, y: number) {
  const { data, width, height, channels } = decode(png);
  expect([width, height]).toEqual([1200, 630]);
  return [...data.subarray((y * width + x) * channels).subarray(0, 3)];
}

test("a picture shows who holds a card and its art, and a hidden card as one that does not exist", async () => {
  const picture = (await owner.call("/admin/pictures", { body: { png: flatPng(8).toString("base64") } })).body.hash;
  await publishConfig(owner, (config) => addCard(config, 777, { releasesAt: day(1), picture }));
  const hidden = await draw(cornered(777));
  expect(hidden.equals(await draw(cornered(778)))).toBe(true);
  expect(colourAt(hidden, 308, 160)).toEqual([0, 122, 255]);
  expect(colourAt(await draw(cornered(5, 1)), 308, 160)).toEqual([255, 59, 48]);
  host.clock.now = day(1);
  expect(colourAt(await draw(cornered(777)), 402, 117)).toEqual([200, 40, 160]);
});

test("a challenge's picture stops before the sender's first move", async () => {
  const { scenes, ask } = noting();
  const challenges = range(4).map((seed) => randomChallenge(`unspoiled ${seed}`));
  for (const challenge of challenges) await ask(`challenge/${writeChallenge(challenge)}.png`);
  expect(scenes.map(({ replay }) => replay.moves.length)).toEqual(challenges.map(({ replay }) => replay.first));
});

test("a day's puzzle keeps its picture after staff change the format, and tomorrow's has none", async () => {
  const { scenes, ask } = noting();
  host.clock.now = day(2);
  await publishConfig(owner, ({ puzzle }) => Object.assign(puzzle, { formatId: "standard" }));
  for (const date of ["2026-06-01", "today", "2026-06-03"]) expect((await ask(`puzzle/${date}.png`)).status).toBe(200);
  const { setup } = must(makePuzzle(dayOf({ config: configWith(), now: NOW })));
  expect(scenes).toMatchObject([
    { replay: setup, date: "2026-06-01" },
    { replay: { ruleset: { formatId: "standard" } }, date: "2026-06-03" },
  ]);
  expect((await ask("puzzle/2026-06-04.png")).status).toBe(404);
});

test("a bad name is not found, and nothing is drawn", async () => {
  const { scenes, ask } = noting();
  const cut = review(1).replace(/.{9}$/, ".png");
  const names = [cut, "", "constructor/x.png", "puzzle/2026-02-30.png", "puzzle/0001-01-01.png", "../icon.png"];
  for (const name of names) expect((await ask(name)).status, name).toBe(404);
  expect(scenes).toEqual([]);
});

test("a picture is drawn once, an address may have only so many drawn, and the line has an end", async () => {
  const { scenes, ask } = noting(2 / ADDRESS_RATES.drawnPreviews);
  const answers = await Promise.all(range(5).map(() => ask(review(0))));
  expect(answers.map(({ headers }) => headers.get("Cache-Control"))).toEqual(Array(5).fill("public, max-age=86400"));
  expect(scenes).toHaveLength(1);
  const statuses = [];
  for (const seed of [1, 2, 0]) statuses.push((await ask(review(seed))).status);
  expect(statuses).toEqual([200, 429, 200]);

  const crowd = await Promise.all(range(3 * MOST_WAITING_PICTURES).map((seed) => ask(review(seed + 2), `${seed}`)));
  expect(new Set(crowd.map(({ status }) => status))).toEqual(new Set([200, 503]));
});

test("on Vercel a page is asked for once, without tags, and a sign-in page never stands in for it", async () => {
  const asked: string[] = [];
  const site = createServer(async ({ url = "", headers }, response) => {
    asked.push(url);
    const again = new Request(origin + url, { headers: headers as Record<string, string> });
    if (asked.length < 5) await pageWithPreview(again, undefined, NOW);
    if (url === "/review") response.writeHead(302, { Location: "/sign-in" });
    response.end('<meta charSet="utf-8"/>');
  }).listen(0, "127.0.0.1");
  await once(site, "listening");
  const origin = `http://127.0.0.1:${(site.address() as AddressInfo).port}`;
  vi.stubEnv("VERCEL", "1");
  onTestFinished(() => {
    vi.unstubAllEnvs();
    site.close();
  });

  const open = (path: string) => pageWithPreview(new Request(origin + path), "https://game.example", NOW);
  expect(await (await open("/puzzle"))?.text()).toContain('"og:image" content="https://game.example/preview/puzzle/');
  expect(await open("/review?b=1")).toBeUndefined();
  expect(asked).toEqual(["/puzzle", "/review"]);
});
