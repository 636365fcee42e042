import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// These tests need Debian's tiled and godot3-server, and the built command.
export default defineConfig({
  root: fileURLToPath(new URL("../..", import.meta.url)),
  test: {
    include: ["tests/consumers/*.consumer.ts"],
    // Other tools' exports are not ours to ship, so a plain clone has none.
    exclude: process.env.PEER_FILES ? [] : ["**/peer-files.consumer.ts"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
