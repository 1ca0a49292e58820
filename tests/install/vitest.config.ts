import { defineConfig } from "vitest/config";

// Each test installs every dependency and makes a production build, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ["tests/install/*.check.ts"],
    globalSetup: "scripts/harness/postgres-server.ts",
    testTimeout: 40 * 60_000,
    hookTimeout: 120_000,
  },
});
