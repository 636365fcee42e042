import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// These tests need Debian's tiled and godot3-server, the built command, and PEER_FILES to name a folder of real exports.
export default defineConfig({
  root: fileURLToPath(new URL("../..", import.meta.url)),
  test: { include: ["tests/consumers/*.consumer.ts"], testTimeout: 180_000, hookTimeout: 180_000 },
});
