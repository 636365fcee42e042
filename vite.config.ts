import react from "@vitejs/plugin-react";
import { defineConfig, type UserConfig } from "vite";

const page: UserConfig = {
  // Relative addresses let the built page sit under any sub-path.
  base: "./",
  plugins: [react()],
  worker: { format: "es" },
  build: { outDir: "dist/app", chunkSizeWarningLimit: 700 },
};

const commandLine: UserConfig = {
  publicDir: false,
  // Libraries on the start-up path are bundled, because resolving their files costs more than running them.
  ssr: { noExternal: ["commander", "valibot", "jsonc-parser", "@noble/hashes", "fastest-levenshtein"] },
  build: {
    outDir: "dist/cli",
    target: "node20",
    rolldownOptions: { input: { undercroft: "src/cli/main.ts" }, output: { chunkFileNames: "[name]-[hash].js" } },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? commandLine : page));
