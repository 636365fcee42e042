import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { findChromium } from "./chromium";

if (!findChromium()) {
  const isDebian = existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  const install =
    isDebian && process.getuid?.() === 0
      ? "apt-get update && apt-get install -y --no-install-recommends chromium fonts-dejavu-core"
      : "npx playwright install chromium";
  console.error(`No Chromium found. Running: ${install}`);
  execSync(install, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}
