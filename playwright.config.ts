import { defineConfig } from "@playwright/test";
import { CHROMIUM, CHROMIUM_SHELL } from "./scripts/harness/tools.ts";

export default defineConfig({
  testDir: "tests/e2e",
  testMatch: "*.spec.ts",
  globalSetup: "./tests/support/test-postgres.ts",
  // A test spends a third of its time waiting, so three keep two cores busy.
  workers: 3,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 25_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 390, height: 844 },
    locale: "en-US",
    // A worker would answer before `page.route`, and download the game anew for each test. offline.spec.ts allows it.
    serviceWorkers: "block",
    actionTimeout: 25_000,
    navigationTimeout: 45_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: CHROMIUM_SHELL.find() ?? CHROMIUM.find(),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
});
