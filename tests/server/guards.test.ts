import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { range } from "../../lib/game/kernel/lists.ts";
import { createApi, ROUTES } from "../../lib/server/api.ts";
import { GUESS_LIMIT } from "../../lib/server/embedded/auth-gate.ts";
import { MAX_DEPTH } from "../../lib/server/http/json-body.ts";
import { pagePolicy } from "../../lib/server/http/page-policy.ts";
import { RATES, RateLimiter } from "../../lib/server/http/rate-limiter.ts";
import { readSettings } from "../../lib/server/settings.ts";
import { newEmail, PASSWORD } from "../../scripts/harness/client.ts";
import { openHost, type TestHost } from "../../scripts/harness/in-process.ts";
import { clientAddress } from "../../scripts/launch/client-address.ts";
import { must } from "../support/game.ts";

const ORIGIN = "http://127.0.0.1:3000";
const PULL = { type: "shop.pull", packId: "hero", count: 1 };

let host: TestHost;
beforeAll(async () => {
  host = await openHost();
});
afterAll(() => host.close());

/** As other instances would, in a burst. Gives how many requests were let through. */
async function spend(limiters: RateLimiter[], rate: keyof typeof RATES, caller: string, requests = RATES[rate]) {
  const waits = await Promise.all(
    range(requests).map((n) => limiters[n % limiters.length].secondsToWait(rate, caller)),
  );
  return waits.filter((wait) => wait === undefined).length;
}
const instances = (count: number, rateFactor = 1) => range(count).map(() => new RateLimiter({ ...host, rateFactor }));

describe("rate limits", () => {
  test("instances that race let exactly the limit through between them, times the factor", async () => {
    expect(await spend(instances(3), "commands", "racer", 5000)).toBe(RATES.commands);
    expect(await spend(instances(3, 4), "solver", "racer", 5000)).toBe(4 * RATES.solver);
  });

  test("the fastest honest play passes even if no instance is met twice", async () => {
    expect(await spend(instances(300), "commands", "roamer", 300)).toBe(300);
  });

  test("a hundred commands cost five statements", async () => {
    const statements = vi.spyOn(host.db, "selectFrom");
    await spend(instances(1), "commands", "thrifty", 100);
    expect(statements).toHaveBeenCalledTimes(5);
    statements.mockRestore();
  });

  test("a limited command changes nothing, says how long to wait, and then goes through with its key", async () => {
    const [user, other] = [await host.client.signUp(), await host.client.signUp()];
    await spend(instances(1), "commands", user.id);
    host.clock.now += 17_500;
    const { status, headers, body } = await user.command(PULL, "waiting");
    expect([status, body.code, headers.get("Retry-After")]).toEqual([429, "rate_limited", "43"]);
    expect([(await user.player()).balance, (await other.command(PULL)).status]).toEqual([1000, 200]);
    host.clock.now += 42_000;
    expect((await user.command(PULL, "waiting")).headers.get("Retry-After")).toBe("1");
    host.clock.now += 1_000;
    expect((await user.command(PULL, "waiting")).body.player.balance).toBe(900);
  });

  test("every route that needs a sign-in is limited, whatever it is sent", async () => {
    const user = await host.client.signUp();
    const unspent = new Set(ROUTES.map(({ rate = "other" }) => rate));
    for (const { method, path, rate = "other" } of ROUTES.filter(({ access }) => access !== "public")) {
      if (unspent.delete(rate)) await spend(instances(1), rate, user.id);
      expect((await user.call(path, { method: method.toUpperCase() })).status, path).toBe(429);
    }
    const rateOf = (path: string) => ROUTES.find((route) => route.path === path)?.rate;
    const paths = [
      "/commands",
      "/live",
      "/live/matches/{id}/moves",
      "/battle/solve",
      "/player/battles",
      "/operations/segments",
    ];
    expect(paths.map(rateOf)).toEqual(["commands", "live", "live", "solver", "review", "segments"]);
  });

  test("no route serves a request that names another account than its session's", async () => {
    const [user, other] = [await host.client.signUp(), await host.client.signUp()];
    const naming = ({ id }: { id: string }) => ({ "Game-Account": id });
    for (const { method, path } of ROUTES.filter(({ access }) => access === "player")) {
      const { status, body } = await user.call(path, { method: method.toUpperCase(), headers: naming(other) });
      expect([status, body.code], path).toEqual([409, "game_changed"]);
    }
    expect((await user.call("/player", { headers: naming(user) })).status).toBe(200);
  });

  test("refused requests count, and a restart forgets nothing", async () => {
    const user = await host.client.signUp();
    for (const _ of range(RATES.rare)) {
      expect((await user.call("/admin/setup", { body: { token: "a guess" } })).status).toBe(403);
    }
    const headers = { Authorization: `Bearer ${user.session.access_token}` };
    expect((await createApi(host, "/").request("/admin/setup", { method: "POST", headers })).status).toBe(429);
  });

  test("one network address cannot sign up or in without end, and others are not held up", async () => {
    await spend(instances(1), "auth", "192.0.2.1");
    const from = (address: string) =>
      host.client.auth("/signup", {
        body: { email: newEmail(), password: PASSWORD },
        headers: { "X-Forwarded-For": `192.0.2.99, ${address}` },
      });
    const { status, headers } = await from("192.0.2.1");
    expect([status, headers.get("Retry-After"), (await from("192.0.2.2")).status]).toEqual([429, "60", 200]);
  });

  test("only a nearby proxy may say where a request comes from", () => {
    const peers = ["127.0.0.1", "::1", "::ffff:10.1.2.3", "203.0.113.5", "2001:db8::1"];
    expect(peers.map((peer) => clientAddress(peer, "claim"))).toEqual(["claim", "claim", "claim", ...peers.slice(3)]);
    expect(clientAddress("127.0.0.1", undefined)).toBe("127.0.0.1");
  });

  test("refreshing one's own session does not wipe the count of guesses at another's password", async () => {
    const [{ email }, { session }] = [await host.client.signUp(), await host.client.signUp()];
    const guess = () => host.client.auth("/token?grant_type=password", { body: { email, password: "a guess" } });
    for (const _ of range(GUESS_LIMIT.attempts - 1)) await guess();
    const body = { refresh_token: session.refresh_token, email };
    expect((await host.client.auth("/token?grant_type=refresh_token", { body })).status).toBe(200);
    expect((await guess()).status).toBe(429);
  });
});

test("bodies are limited in depth and size, on the API and on Auth, also without a declared length", async () => {
  const user = await host.client.signUp();
  const nested = (levels: number) => `{"data":${'{"a":'.repeat(levels - 1)}1${"}".repeat(levels)}`;
  const senders = [
    (raw: string) => user.call("/live/leave", { raw }),
    (raw: string) =>
      host.client.auth("/user", {
        method: "PUT",
        raw,
        headers: { Authorization: `Bearer ${user.session.access_token}` },
      }),
  ];
  for (const send of senders) {
    expect((await send(nested(MAX_DEPTH + 1))).body).toMatchObject({ status: 400, code: "too_deep" });
    expect((await send(`"${"x".repeat(16_000)}"`)).body).toMatchObject({ status: 413, code: "too_large" });
    expect((await send("{")).body).toMatchObject({ status: 400, code: "malformed_json" });
    expect((await send(nested(MAX_DEPTH))).status).toBe(200);
  }
});

test("another site can neither use a player's cookie nor sign them in", async () => {
  const user = await host.client.signUp();
  const Cookie = `sb-127-auth-token=base64-${Buffer.from(JSON.stringify(user.session)).toString("base64url")}`;
  const statuses = async (from: Record<string, string>) => {
    const headers = { ...from, Cookie, "Idempotency-Key": "once" };
    const answers = [
      await host.client.call("/commands", { body: PULL, headers }),
      await host.client.call("/live", { headers }),
      await host.client.auth("/token?grant_type=password", {
        body: { email: user.email, password: PASSWORD },
        headers,
      }),
    ];
    return answers.map(({ status }) => status);
  };
  const foreign = [
    { "Sec-Fetch-Site": "cross-site" },
    { "Sec-Fetch-Site": "same-site" },
    { Origin: "https://elsewhere.example" },
    { Origin: "http://127.0.0.1:3001" },
    { Origin: "null" },
  ];
  for (const from of foreign) expect(await statuses(from), JSON.stringify(from)).toEqual([403, 403, 403]);
  expect((await user.player()).balance).toBe(1000);
  const proxied = { Origin: "https://127.0.0.1:8443", "X-Forwarded-Host": "127.0.0.1:8443" };
  for (const from of [{ "Sec-Fetch-Site": "same-origin" }, { Origin: ORIGIN }, proxied]) {
    expect(await statuses(from), JSON.stringify(from)).toEqual([200, 200, 200]);
  }
});

test("Auth redirects only to the game", async () => {
  const targets = [
    "https://elsewhere.example",
    "//elsewhere.example",
    `${ORIGIN}@elsewhere.example`,
    "/\\elsewhere.example",
  ];
  for (const path of ["/verify?type=recovery&token=none&", "/authorize?provider=github&", "/callback?"]) {
    for (const target of targets) {
      const { status, headers } = await host.client.auth(`${path}redirect_to=${encodeURIComponent(target)}`, {
        headers: { Referer: "https://elsewhere.example/" },
      });
      expect(status, path).toBeLessThan(500);
      expect(new URL(headers.get("Location") ?? "", ORIGIN).origin, path + target).toBe(ORIGIN);
    }
  }
});

test("an address that holds markup never reaches Auth's mail", async () => {
  const body = { email: "<b>bold</b>@example.com", password: PASSWORD };
  expect((await host.client.auth("/signup", { body })).body).toMatchObject({ status: 400, params: { field: "email" } });
});

test("pages may connect to the game, Supabase and the edge function, and nowhere else", () => {
  const connects = (env: Record<string, string>) =>
    must(/connect-src ([^;]+)/.exec(pagePolicy(readSettings(env), false)))[1];
  const hosted = { DATABASE_URL: "postgres://db", SUPABASE_URL: "https://p.example", SUPABASE_PUBLISHABLE_KEY: "key" };
  expect(connects({})).toBe("'self'");
  expect(connects({ ...hosted, GAME_API: "edge" })).toBe("'self' https://p.example");
  expect(connects({ ...hosted, GAME_API: "edge", GAME_EDGE_URL: "https://e.example/game" })).toBe(
    "'self' https://p.example https://e.example",
  );
});
