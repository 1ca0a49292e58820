import { execFileSync } from "node:child_process";
import { chownSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import which from "which";
import { clientConfig } from "../../lib/server/db/address.ts";
import { connect } from "../../lib/server/embedded/connection.ts";
import { readSettings } from "../../lib/server/settings.ts";
import { startCluster } from "../../scripts/harness/postgres-server.ts";
import { POSTGRES } from "../../scripts/harness/tools.ts";

describe("an address, which is only read here,", () => {
  test.each([
    "db.example.com/game",
    "10.0.0.5/game",
    "[2001:db8::1]/game",
    "postgres/game",
    "127.0.0.1.example.com/game",
    "localhost.example.com/game",
    "localhost/game?host=db.example.com",
    "db.example.com/game?sslmode=",
  ])("needs verified TLS for %s", (rest) => expect(clientConfig(`postgres://game@${rest}`).ssl).toBe(true));

  test.each([
    "localhost/game",
    "127.0.0.2:5432/game",
    "[::1]/game",
    "/game?host=/var/run/postgresql",
    "%2Fvar%2Frun%2Fpostgresql/game",
    "db.example.com/game?host=127.0.0.1",
    "db.example.com/game?sslmode=disable",
  ])("needs none for %s", (rest) => expect(clientConfig(`postgres://game@${rest}`).ssl).toBeFalsy());

  test("needs it for a host that PGHOST names", () => {
    vi.stubEnv("PGHOST", "db.example.com");
    const config = clientConfig("postgres:///game");
    vi.unstubAllEnvs();
    expect(config).toMatchObject({ host: "db.example.com", ssl: true });
  });
});

test("DATABASE_CA is a certificate and not its file's name", () => {
  expect(() => readSettings({ DATABASE_CA: "/etc/ca.crt" })).toThrow("DATABASE_CA must be a certificate's text");
});

const bin = POSTGRES.find();

describe.runIf(bin && which.sync("openssl", { nothrow: true }))("a Postgres with a certificate", () => {
  let cluster: Awaited<ReturnType<typeof startCluster>>;
  let own: string;
  let foreign: string;

  function certify(name: string) {
    const [key, file] = [join(cluster.folder, "data", `${name}.key`), join(cluster.folder, "data", `${name}.crt`)];
    const request = "req -x509 -nodes -newkey rsa:2048 -subj /CN=game -addext subjectAltName=IP:127.0.0.1";
    execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", file], { stdio: "ignore" });
    const { uid, gid } = statSync(cluster.folder);
    for (const path of [key, file]) chownSync(path, uid, gid);
    return readFileSync(file, "utf8");
  }

  async function run(statement: string, url: string, DATABASE_CA?: string) {
    const { db, close } = await connect(readSettings({ DATABASE_URL: url, DATABASE_CA }));
    return (await sql.raw<{ ssl: boolean }>(statement).execute(db).finally(close)).rows[0];
  }
  const isEncrypted = async (query: string, ca?: string, url = cluster.url) =>
    (await run("select ssl from pg_stat_ssl where pid = pg_backend_pid()", `${url}/postgres${query}`, ca))?.ssl;

  beforeAll(async () => {
    cluster = await startCluster(String(bin));
    [own, foreign] = [certify("server"), certify("foreign")];
    await run("alter system set ssl = on", cluster.url);
    await cluster.restart("fast");
  });
  afterAll(() => cluster.stop());

  test("is trusted through DATABASE_CA, however a dashboard stored it", async () => {
    for (const ca of [own, own.replaceAll("\n", "\\n"), foreign + own]) expect(await isEncrypted("", ca)).toBe(true);
    expect(await isEncrypted("?sslmode=verify-full", own)).toBe(true);
  });

  test("is reached as its address says", async () => {
    const file = join(cluster.folder, "data", "server.crt");
    expect(await isEncrypted(`?sslmode=verify-full&sslrootcert=${file}`)).toBe(true);
    expect(await isEncrypted("?sslmode=no-verify")).toBe(true);
    expect(await isEncrypted("?sslmode=disable", own)).toBe(false);
    await expect(isEncrypted(`?sslrootcert=${file}.gone`)).rejects.toThrow("DATABASE_URL cannot be used");
  });

  test("is refused with what to set, for an unknown authority or another name, as is one without TLS", async () => {
    const advice = /certificate was refused.*Set DATABASE_CA.*sslmode=disable/s;
    await expect(isEncrypted("?sslmode=verify-full")).rejects.toThrow(advice);
    await expect(isEncrypted("", foreign)).rejects.toThrow(advice);
    await expect(isEncrypted("", own, cluster.url.replace("127.0.0.1", "localhost"))).rejects.toThrow(advice);
    await expect(isEncrypted("", own, process.env.TEST_POSTGRES_URL)).rejects.toThrow(/no TLS.*sslmode=disable/);
  });
});
