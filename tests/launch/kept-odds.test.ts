import { once } from "node:events";
import { createServer, get, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { range } from "../../lib/game/kernel/lists.ts";
import { ADDRESS_RATES } from "../../lib/server/http/address-limiter.ts";
import { publishConfig } from "../../scripts/harness/client.ts";
import { openHost, type TestHost } from "../../scripts/harness/in-process.ts";
import { withKeptOdds } from "../../scripts/launch/kept-odds.ts";
import { must, packOf } from "../support/game.ts";

let host: TestHost;
beforeAll(async () => {
  host = await openHost();
  await host.client.call("/config");
});
afterAll(() => host.close());

/** In front of a renderer that numbers its pages, and says what it was told. */
async function serve({ failures = [] as RequestListener[], rateFactor = 1 } = {}) {
  let renders = 0;
  const renderer: RequestListener = (request, response) => {
    const { cookie, rsc, "accept-language": language } = request.headers;
    const fail = failures.shift();
    if (fail) fail(request, response);
    else response.end([++renders, language, rsc, cookie].filter(Boolean).join(" "));
  };
  const server: Server = createServer(withKeptOdds(renderer, { ...host, rateFactor })).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const ask = (headers = {}, path = "/odds") =>
    fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`, { headers });
  // `fetch` would tidy the path before sending it.
  const readRaw = async (path: string) =>
    text((await once(get({ ...(server.address() as AddressInfo), host: "127.0.0.1", path }), "response"))[0]);
  return { ask, readRaw, read: async (headers = {}, path = "/odds") => (await ask(headers, path)).text() };
}

test("readers share one rendering for each language, address and kind of request, and it sees no cookie", async () => {
  const { read } = await serve();
  expect(await Promise.all(range(3).map((n) => read({ Cookie: `n=${n}` })))).toEqual(["1 en", "1 en", "1 en"]);
  expect(await read({ "Accept-Language": "ko-KR,ko" })).toBe("2 ko");
  expect(await read({ "Accept-Language": "ko", "Accept-Encoding": "identity" })).toBe("2 ko");
  expect([await read({ RSC: "1" }), await read({}, "/odds?before=2")]).toEqual(["3 en 1", "4 en"]);
  expect([await read({}, "/shop"), await read({}, "/shop")]).toEqual(["5 *", "6 *"]);
});

test("another spelling of the path gets the kept page too", async () => {
  const { read, readRaw } = await serve();
  expect(await read()).toBe("1 en");
  for (const path of ["/x/../odds", "/./odds", "/x/%2e%2e/odds", "/odds?", "http://elsewhere/odds"])
    expect(await readRaw(path), path).toBe("1 en");
});

test("a kept page follows a publish and a banner that came and went, and a copy is good until then", async () => {
  const { ask, read } = await serve();
  const { headers } = await ask();
  const copy = { "If-None-Match": headers.get("ETag") };
  expect([headers.get("Cache-Control"), (await ask(copy)).status]).toEqual(["public, no-cache", 304]);
  const brief = { id: "brief", packId: "silver", startsAt: host.clock.now + 1000, endsAt: host.clock.now + 2000 };
  await publishConfig(await host.client.owner(), (config) => {
    packOf(config, "hero").price++;
    config.banners.push({ ...must(config.banners[0]), ...brief });
  });
  expect(await read(copy)).toBe("2 en");
  host.clock.now += 999;
  expect(await read()).toBe("2 en");
  host.clock.now += 1001;
  expect(await read()).toBe("3 en");
});

test("an error page, a payload with an error and a page that broke off are not kept", async () => {
  const { ask, read } = await serve({
    failures: [
      (_, response) => response.writeHead(500).end(),
      (_, response) => response.end('5:E{"digest":"1"}'),
      (_, response) => response.write("half", () => response.destroy()),
    ],
  });
  expect([(await ask()).status, (await ask()).headers.get("ETag")]).toEqual([500, null]);
  expect([await read(), await read(), await read()]).toEqual(["1 *", "2 en", "2 en"]);
});

test("a kept page counts against its reader's address", async () => {
  const { ask } = await serve({ rateFactor: 2 / ADDRESS_RATES.renderedPages });
  expect([(await ask()).status, (await ask()).status, (await ask()).status]).toEqual([200, 200, 429]);
});
