import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ENGINES } from "../../scripts/harness/in-process.ts";
import { createMigratedDatabase } from "../../scripts/harness/postgres.ts";
import { startServer } from "../../scripts/harness/server.ts";
import { describeServer } from "./contract.ts";

describe.each(ENGINES)("the route handler on %s", (engine) => {
  let server: Awaited<ReturnType<typeof startServer>>;
  beforeAll(async () => {
    server = await startServer(engine === "Postgres" ? { DATABASE_URL: await createMigratedDatabase() } : {});
  });
  afterAll(() => server?.stop());

  describeServer(() => server.client);

  test("the load benchmark's floor is not there", async () => {
    expect((await server.client.call("/floor", { body: {} })).status).toBe(404);
  });
});
