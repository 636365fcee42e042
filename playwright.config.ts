import { defineConfig } from "@playwright/test";
import { launchOptions, PHONE } from "./scripts/chromium";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  // The limits only catch a hang: no test measures time.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { ...PHONE, launchOptions, actionTimeout: 30_000 },
});
