import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { range } from "../../lib/game/kernel/lists.ts";
import { ROUTES } from "../../lib/server/api.ts";
import { authGate } from "../../lib/server/embedded/auth-gate.ts";
import { mailerFor } from "../../lib/server/embedded/mail.ts";
import { ADDRESS_RATES, AddressLimiter, MOST_ADDRESSES, senderOf } from "../../lib/server/http/address-limiter.ts";
import { pageGuard } from "../../lib/server/http/page-guard.ts";
import { RATES, SETUP_TRIES } from "../../lib/server/http/rate-limiter.ts";
import { SETUP_TOKEN } from "../../scripts/harness/client.ts";
import { clientOf, openHost, type TestHost } from "../../scripts/harness/in-process.ts";

const from = (address: string) => ({ "X-Forwarded-For": `192.0.2.99, ${address}` });
/** Leaves an address 30 requests a minute. */
const STRICT = { rateFactor: 30 / ADDRESS_RATES.api };

let host: TestHost;
beforeAll(async () => {
  host = await openHost();
});
beforeEach(() => {
  host.clock.now += 60_000;
});
afterAll(() => host.close());

test("a flood is refused on every public route without a statement, and others carry on", async () => {
  const client = clientOf({ ...host, ...STRICT });
  const headers = from("192.0.2.1");
  const user = await client.signUp();
  await user.call("/player", { headers });
  for (const _ of range(29)) expect((await client.call("/config", { headers })).status).toBe(200);

  const connections = vi.spyOn(host.db.getExecutor(), "provideConnection");
  const open = [...ROUTES.filter(({ access }) => access === "public"), { method: "get", path: "/openapi.json" }];
  for (const { method, path } of [...open, { method: "post", path: "/nowhere" }, { method: "get", path: "/player" }]) {
    const answer = await client.call(path, { method: method.toUpperCase(), headers });
    expect([answer.body.code, answer.headers.get("Retry-After")], path).toEqual(["rate_limited", "60"]);
  }
  expect(connections).not.toHaveBeenCalled();
  expect((await client.call("/config", { headers: from("192.0.2.2") })).status).toBe(200);
  expect(connections).toHaveBeenCalled();
  connections.mockRestore();

  expect((await user.call("/player", { headers })).status).toBe(200);
  host.clock.now += 60_000;
  expect((await client.call("/config", { headers })).status).toBe(200);
});

test("failed sign-ins count, also in a burst, and by the gateway's own header where there is one", async () => {
  const client = clientOf({ ...host, ...STRICT, addressHeader: "CF-Connecting-IP" });
  const headers = (n: number) => ({
    ...from(`192.0.2.${n}`),
    "CF-Connecting-IP": "192.0.2.1",
    Authorization: `Bearer ${n}`,
  });
  const answers = await Promise.all(range(40).map((n) => client.call("/player", { headers: headers(n) })));
  expect(answers.map(({ status }) => status).sort()).toEqual(range(40).map((n) => (n < 30 ? 401 : 429)));
});

test("Auth's look-up of a token is limited too, for tokens that it refuses", async () => {
  const gate = authGate(
    { fetch: async () => new Response(null, { status: 403 }) },
    { ...host, ...STRICT },
    mailerFor(host.settings),
  );
  const answers = await Promise.all(range(31).map(() => gate.request("/auth/v1/user", { headers: from("192.0.2.1") })));
  expect(answers.map(({ status }) => status).sort()).toEqual([...range(30).map(() => 403), 429]);
});

test("an IPv6 address counts as its /64, and neither spelling nor a port makes a new sender", () => {
  const senders = (...addresses: string[]) => new Set(addresses.map((each) => senderOf(new Headers(from(each))))).size;
  expect(senders("2001:db8::1", "2001:0DB8:0:0:ffff::2", "[2001:db8::3]:443")).toBe(1);
  expect(senders("192.0.2.1", "::ffff:192.0.2.1", "192.0.2.1:5000")).toBe(1);
  expect(senders("2001:db8::1", "2001:db8:0:1::1", "::ffff:192.0.2.1", "::ffff:192.0.2.2", "no:address")).toBe(5);
});

test("idle addresses are forgotten, and one that keeps flooding is not", () => {
  const limiter = new AddressLimiter(1);
  for (const address of ["idle", "flood"]) limiter.secondsToWait(address, 0);
  for (const n of range(2 * MOST_ADDRESSES)) limiter.secondsToWait(n % 1000 ? String(n) : "flood", 0);
  for (const n of range(1000)) limiter.secondsToWait(`more ${n}`, 0);
  expect([limiter.secondsToWait("idle", 0), limiter.secondsToWait("flood", 0)]).toEqual([undefined, 60]);
});

test("pages are limited, times the factor, and take no write", () => {
  const guard = pageGuard(2);
  const request = (path: string, method = "GET") =>
    new Request(`http://game${path}`, { method, headers: from("192.0.2.1") });
  const passed = (each: Request) => range(7000).filter(() => !guard(each, 0)).length;
  expect([passed(request("/odds")), passed(request("/shop"))]).toEqual([
    2 * ADDRESS_RATES.renderedPages,
    2 * ADDRESS_RATES.pages,
  ]);
  expect(guard(request("/"), 15_000)?.headers.get("Retry-After")).toBe("45");
  expect([guard(request("/"), 60_000), guard(request("/", "POST"), 60_000)?.status]).toEqual([undefined, 405]);
  expect(guard(request("/_next/data/build/odds.json"), 60_000)?.status).toBe(404);
});

test("new accounts bring no new guesses at the set-up token", async () => {
  const claim = async (token: string, times: number) => {
    const user = await host.client.signUp();
    const answers = await Promise.all(range(times).map(() => user.call("/admin/setup", { body: { token } })));
    return [...new Set(answers.map(({ status }) => status))];
  };
  for (const _ of range(SETUP_TRIES / RATES.rare)) expect(await claim("a guess", RATES.rare)).toEqual([403]);
  expect(await claim(SETUP_TOKEN, 1)).toEqual([429]);
  host.clock.now += 60_000;
  expect(await claim(SETUP_TOKEN, 1)).toEqual([200]);
});
