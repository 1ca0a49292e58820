import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { log, startLogging } from "../../lib/server/log.ts";
import { readSettings } from "../../lib/server/settings.ts";
import { PASSWORD, SETUP_TOKEN } from "../../scripts/harness/client.ts";
import { createDatabase, hasPostgres } from "../../scripts/harness/postgres.ts";
import { startServer } from "../../scripts/harness/server.ts";
import { must } from "../support/game.ts";
import { liveOf } from "../support/live.ts";

function filesIn(folder: string, name: RegExp) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile() && name.test(entry.name))
    .map(({ parentPath, name }) => join(parentPath, name));
}
const holding = (pattern: RegExp, paths: string[]) => paths.filter((path) => pattern.test(readFileSync(path, "utf8")));

test("nothing that a browser downloads holds the server's settings or code, and no source can put one there", () => {
  const downloads = [
    ...filesIn(".next/static", /\.js$/),
    ...filesIn(".next/server/app", /\.(html|rsc)$/),
    ...filesIn("public", /\.js$/),
  ];
  expect(holding(/SNSHero Revolution/, downloads)).not.toEqual([]);
  const serverOnly = /DATABASE_URL|SMTP_PASS|SETUP_TOKEN|jwt_secret|private\.secrets|game_server|postgres(ql)?:\/\//;
  expect(holding(serverOnly, downloads)).toEqual([]);

  // The ways in which a build copies a variable's value into a bundle or a static page.
  const pages = ["app", "components", "lib/client"].flatMap((folder) => filesIn(folder, /\.tsx?$/));
  expect(holding(/process\.env(?!\.NODE_ENV)/, pages)).toEqual([]);
  expect(holding(/NEXT_PUBLIC_|\benv:/, ["next.config.ts", ...filesIn("lib/server", /\.ts$/)])).toEqual([]);
});

test("a running server logs each request under its id, and shows no secret in its log or its pages", async () => {
  const DATABASE_URL = hasPostgres ? (await createDatabase()).replace("@", ":database-password@") : "";
  const server = await startServer({ DATABASE_URL, SMTP_PASS: "mail-password", LOG_LEVEL: "debug" });
  onTestFinished(() => server.stop());
  // The launcher prints the owner's link on purpose.
  const banner = server.output().replace(`/admin?token=${SETUP_TOKEN}`, "");
  const bannerLength = server.output().length;

  const owner = await server.client.owner();
  await server.client.auth("/token?grant_type=password", { body: { email: owner.email, password: "wrong-password" } });
  const invitation = await liveOf(owner).invite();
  await owner.call(`/live/invitations/${invitation}`);
  const paths = ["/", "/odds", "/admin", "/api/v1/health", "/api/v1/config", "/auth/v1/settings"];
  const pages = await Promise.all(paths.map((path) => fetch(server.url + path)));
  const refused = await owner.command({ type: "shop.pull", packId: "gold", count: 10 });
  const requestId = must(refused.headers.get("X-Request-Id"));

  const [line] = await server.waitFor(new RegExp(`^.*${requestId}.*\\n`, "m"));
  expect(JSON.parse(line)).toEqual({
    "@timestamp": expect.any(String),
    level: "INFO",
    logger: "snshero",
    message: "request",
    requestId,
    method: "POST",
    route: "/api/v1/commands",
    status: 409,
    code: "insufficient_sns",
    callerId: owner.id,
    ms: expect.any(Number),
  });
  expect(server.output()).toContain('"route":"/auth/v1/token","status":400');

  const shown = [
    banner,
    server.output().slice(bannerLength),
    ...(await Promise.all(pages.map((page) => page.text()))),
  ].join();
  const { access_token, refresh_token } = owner.session;
  const secrets = ["database-password", "mail-password", "wrong-password", SETUP_TOKEN, PASSWORD];
  expect(
    [...secrets, access_token, refresh_token, invitation, owner.email].filter((secret) => shown.includes(secret)),
  ).toEqual([]);

  for (const { url, status, headers } of pages) {
    expect([status, headers.get("X-Frame-Options"), headers.get("X-Content-Type-Options")], url).toEqual([
      200,
      "DENY",
      "nosniff",
    ]);
    expect(headers.get("Content-Security-Policy"), url).toContain("frame-ancestors 'none'");
  }
  for (const path of ["//elsewhere.example/", "/\\elsewhere.example/", "/%2felsewhere.example/", "/shop/"]) {
    const { headers } = await fetch(server.url + path, { redirect: "manual" });
    expect(new URL(headers.get("Location") ?? "", server.url).origin, path).toBe(server.url);
  }
});

test("an error is logged without the secrets that it quotes, or the row that it carries", () => {
  startLogging(readSettings({ SMTP_PASS: "mail-password" }));
  const written = vi.spyOn(console, "error").mockImplementation(() => {});
  const error = new Error("No postgres://game:p@ss@db/game with eyJhbGc.eyJzdWI.c2ln or mail-password");
  log.error("request", { error: Object.assign(error, { detail: "Failing row contains a seed" }) });
  const line = must(written.mock.lastCall)[0];
  written.mockRestore();
  expect(JSON.parse(line).error).toMatch(
    /^Error: No postgres:\/\/game:\[hidden]@db\/game with \[hidden] or \[hidden]\n +at /,
  );
  expect(line).not.toContain("Failing row");
});
