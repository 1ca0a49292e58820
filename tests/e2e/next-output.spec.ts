import { readdirSync, readFileSync } from "node:fs";
import routerHeaders from "next/dist/client/components/app-router-headers.js";
import constants from "next/dist/lib/constants.js";
import * as assumed from "../../lib/client/offline/next-output.ts";
import { playerFiles } from "../../scripts/offline/write-worker.ts";
import { expect, guestTest as test } from "./fixtures.ts";

const read = (path: string) => readFileSync(path, "utf8");
const changed = (what: string) => `Next has changed ${what}. Update lib/client/offline/next-output.ts.`;

test("Next's build names its pages and files as offline play assumes", async ({ server }) => {
  const { staticPages, renderedPages } = assumed.readBuild(read);
  const sources = readdirSync("app/(game)", { recursive: true, encoding: "utf8" });
  const pages = sources.filter((file) => file.endsWith("page.tsx"));
  expect([...staticPages, ...renderedPages], changed("its manifest of routes")).toHaveLength(pages.length);
  expect(renderedPages, changed("its manifest of prerendered pages")).toEqual(["/odds"]);

  const kept = playerFiles();
  async function filesOf(path: string) {
    const page = await (await fetch(server.url + path)).text();
    const tags = page.matchAll(/<(?:script src|link rel="stylesheet"[^>]* href)="([^"?]+)[^>]*>/g);
    return [...tags].map(([tag, file]) => ({ file: encodeURI(decodeURI(file)), isPolyfill: /nomodule/i.test(tag) }));
  }
  const lobby = await filesOf("/");
  const elsewhere = lobby.filter(({ file }) => !file.startsWith(assumed.BUILT_FILES));
  expect(elsewhere, changed("where it serves built files")).toEqual([]);
  expect(
    lobby.filter(({ file }) => !kept.includes(file)),
    changed("how it names its entries or polyfills, of which the lobby may lack only the polyfills"),
  ).toEqual([{ file: expect.stringContaining(assumed.POLYFILLS), isPolyfill: true }]);
  const consoleOnly = (await filesOf("/admin")).filter(({ file, isPolyfill }) => !isPolyfill && !kept.includes(file));
  expect(consoleOnly, changed("how it names the console's entries")).not.toEqual([]);
});

test("Next's pages and payloads have the shapes that offline play assumes", async ({ server }) => {
  const build = assumed.readBuild(read);
  for (const path of ["/", "/odds"]) {
    const page = await fetch(server.url + path);
    expect(await assumed.isPageOf(build, page), changed("how a page names its build")).toBe(true);
    const payload = await fetch(`${server.url}${path}?${assumed.PAYLOAD_QUERY}`, {
      headers: { [assumed.PAYLOAD_HEADER]: "1" },
      redirect: "manual",
    });
    expect(payload.headers.get("Content-Type"), changed("how a payload is asked for")).toContain("text/x-component");
    expect(await assumed.isPageOf(build, payload), changed("how a payload names its build")).toBe(true);
  }

  const scripts = assumed.withPayloadJoined(read(".next/server/app/index.html")).match(/__next_f\.push\(\[1,/g);
  expect(scripts, changed("how it cuts a page's payload into scripts")).toHaveLength(1);
});

// Only a browser sends a prefetch, and only a second build would have a deployment id, so Next's own names stand in.
test("Next's headers and attributes have the names that offline play assumes", () => {
  expect(
    [assumed.PAYLOAD_HEADER, assumed.PAYLOAD_QUERY, assumed.PREFETCH_HEADER, assumed.DEPLOYMENT_HEADER].map((name) =>
      name.toLowerCase(),
    ),
    changed("its router's headers"),
  ).toEqual([
    routerHeaders.RSC_HEADER,
    routerHeaders.NEXT_RSC_UNION_QUERY,
    routerHeaders.NEXT_ROUTER_PREFETCH_HEADER,
    constants.NEXT_NAV_DEPLOYMENT_ID_HEADER,
  ]);
  const writer = read("node_modules/next/dist/server/stream-utils/node-web-streams-helper.js");
  expect(writer.includes(` ${assumed.DEPLOYMENT_ATTRIBUTE}="`), changed("how a page names its deployment")).toBe(true);
});
