import { execFileSync } from "node:child_process";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import getPort from "get-port";
import { POSTGRES } from "../../scripts/testing/tools.ts";

const NOBODY = 65534;

/** Starts a throwaway Postgres server on loopback, and gives its address to the tests as TEST_POSTGRES_URL. */
export default async function startPostgres() {
  const bin = POSTGRES.find();
  if (!bin) return () => {};
  const folder = mkdtempSync(join(tmpdir(), "snshero-postgres-"));
  // Postgres refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(bin, program), ["-D", join(folder, "data"), ...args], { ...user, cwd: folder, stdio: "ignore" });

  const port = await getPort({ host: "127.0.0.1" });
  run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync");
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=200`;
  run("pg_ctl", "start", "--wait", "--log", join(folder, "log"), "-o", options);
  process.env.TEST_POSTGRES_URL = `postgres://postgres@127.0.0.1:${port}`;
  return () => {
    run("pg_ctl", "stop", "--mode=immediate");
    rmSync(folder, { recursive: true, force: true });
  };
}
