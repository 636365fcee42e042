import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LAN_NAME } from "../../scripts/chromium";
import { Phone } from "./support/phone";
import { APP_FOLDER, serveSite } from "./support/site";
import { expect, test } from "./support/test";

test.use({ serviceWorkers: "allow" });

test("the browser finds nothing that stops the app being installed", async ({ playwright, launchOptions, site }) => {
  // A private window can never install, so this needs a profile of its own.
  const context = await playwright.chromium.launchPersistentContext(test.info().outputPath("profile"), launchOptions);
  const { page } = await new Phone(await context.newPage()).open(site.url);
  const session = await context.newCDPSession(page);
  expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  expect((await session.send("Page.getAppManifest")).manifest).toMatchObject({ scope: site.url, startUrl: site.url });
  await context.close();
});

test("an update waits to be asked, and keeps an edit that is in flight", async ({ page }) => {
  const folder = test.info().outputPath("site");
  cpSync(APP_FOLDER, folder, { recursive: true });
  const site = await serveSite(folder);
  const phone = await new Phone(page).open(site.url);
  await phone.storedOffline();
  await phone.drag([2, 2], [5, 4]);

  appendFileSync(join(folder, "sw.js"), "\n// A later version.");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText("A new version is ready")).toBeVisible();

  const reloaded = page.waitForEvent("load");
  // In one task, so that the undo cannot have been saved before the update is asked for.
  await page.evaluate(() => {
    const buttons = [...document.querySelectorAll("button")];
    buttons.find((button) => button.ariaLabel === "Undo: Draw room").click();
    buttons.find((button) => button.textContent === "Update").click();
  });
  await reloaded;
  await phone.ready();
  expect((await phone.dungeon()).sheet).toMatchObject({ revision: 2, tiles: [] });
  await expect(page.getByText("A new version is ready")).toHaveCount(0);
  await site.stop();
});

test("on a plain-HTTP address the app works, and says that it will not work offline", async ({ page, site }) => {
  const phone = await new Phone(page).open(site.url.replace("127.0.0.1", LAN_NAME));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(page.getByText("This address will not work offline")).toBeVisible();
  await phone.drag([2, 8], [4, 9]);
  await phone.saved();
  await page.reload();
  await phone.ready();
  expect((await phone.dungeon()).sheet.tiles).toEqual(["...", "..."]);
});

test("the content policy allows no script but the app's own files", () => {
  const [, policy] = readFileSync(join(APP_FOLDER, "index.html"), "utf8").match(/Security-Policy" content="(.*)"/);
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toMatch(/unsafe|script-src/);
});
