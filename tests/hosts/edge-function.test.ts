import { afterAll, beforeAll, describe, expect, test } from "vitest";
import packageJson from "../../package.json" with { type: "json" };
import { createMigratedDatabase, hasPostgres } from "../../scripts/harness/postgres.ts";
import { freePort, startEdgeFunction, startServer } from "../../scripts/harness/server.ts";
import denoJson from "../../supabase/functions/game/deno.json" with { type: "json" };
import { guestAt, liveOf, playMoves } from "../support/live.ts";
import { describeServer } from "./contract.ts";

test("the function deploys with the package versions that are tested", () => {
  for (const [name, specifier] of Object.entries(denoJson.imports)) {
    expect(specifier).toBe(`npm:${name}@${packageJson.dependencies[name]}`);
  }
});

describe.runIf(hasPostgres)("the edge function under Deno", () => {
  let server: Awaited<ReturnType<typeof startServer>>;
  let edge: Awaited<ReturnType<typeof startEdgeFunction>>;
  let DATABASE_URL: string;
  beforeAll(async () => {
    DATABASE_URL = await createMigratedDatabase();
    // The server stands in for Supabase's Auth.
    server = await startServer({ DATABASE_URL });
    edge = await startEdgeFunction(DATABASE_URL, server.url, await freePort());
  });
  afterAll(() => Promise.all([edge?.stop(), server?.stop()]));

  describeServer(() => edge.client);

  test("a browser on another origin may call it with a token, and never with cookies", async () => {
    const asked = {
      Origin: server.url,
      "Access-Control-Request-Method": "POST",
      "Access-Control-Request-Headers": "authorization,idempotency-key,game-account",
    };
    const { headers } = await edge.client.call("/commands", { method: "OPTIONS", headers: asked });
    expect(headers.get("Access-Control-Allow-Origin")).toBe("*");
    expect(headers.get("Access-Control-Allow-Headers")).toContain("idempotency-key,game-account");
    expect(headers.get("Access-Control-Allow-Credentials")).toBeNull();
  });

  test("a guest's seat that the function gave holds on another instance", async () => {
    const [sender, guest] = [await edge.client.signUp(), guestAt(edge.client)];
    await guest.join(await liveOf(sender).inviteGuest());
    await playMoves(sender, guestAt(server.client, guest.secret), 2);
    expect((await liveOf(guest).match()).replay.moves).toHaveLength(2);
  });

  test("a server set up for Supabase shares its players, and serves no Auth of its own", async () => {
    const user = await edge.client.signUp();
    await user.command({ type: "shop.pull", packId: "bronze", count: 1 });
    const stateless = await startServer({
      DATABASE_URL,
      SUPABASE_URL: server.url,
      SUPABASE_PUBLISHABLE_KEY: "sb_publishable_test",
    });
    try {
      const headers = { Authorization: `Bearer ${user.session.access_token}` };
      expect((await stateless.client.call("/player", { headers })).body).toEqual(await user.player());
      expect((await stateless.client.auth("/user", { headers })).status).toBe(404);
    } finally {
      await stateless.stop();
    }
  });
});
