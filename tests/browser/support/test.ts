import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";
import { Phone } from "./phone";
import { serveSite } from "./site";

/** `phone` is the app, open on `site`. An uncaught error or a breach of the content policy fails the test. */
export const test = base.extend({
  // Installing the whole app costs each test a second, so only those about it ask for a service worker.
  serviceWorkers: "block",
  reducedMotion: "reduce",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await serveSite();
    await use(site);
    await site.stop();
  },
  phone: async ({ page, site }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    await use(await new Phone(page).open(site.url));
    expect(errors).toEqual([]);
  },
});

export async function expectAccessible(page) {
  await page.evaluate(createRequire(import.meta.url)("axe-core").source);
  const { violations } = await page.evaluate(() => axe.run());
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
}

export { expect };
