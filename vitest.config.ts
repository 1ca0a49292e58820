import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { QUICK_PASSWORDS } from "./scripts/harness/client.ts";

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: "tests/support/test-postgres.ts",
    setupFiles: "tests/support/seed-properties.ts",
    env: QUICK_PASSWORDS,
    maxWorkers: 2,
    // Importing the game anew for each file would take a third of the run. Tests put back whatever they replace.
    isolate: false,
    // Generous, because a slow machine is no failure. Speed is measured elsewhere.
    testTimeout: 90_000,
    hookTimeout: 120_000,
  },
});
