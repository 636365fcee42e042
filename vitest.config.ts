import { defineConfig } from "vitest/config";

export default defineConfig({
  // The limit only catches a hang: no test measures time.
  test: { maxWorkers: "100%", include: ["tests/**/*.test.ts"], testTimeout: 180_000, hookTimeout: 180_000 },
});
