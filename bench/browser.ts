import { chromium, type Page } from "@playwright/test";
import { launchOptions, PHONE } from "../scripts/chromium";
import { Phone } from "../tests/browser/support/phone";
import { serveSite } from "../tests/browser/support/site";

export const SLOWDOWN = 4;

/** Runs `work` on the built app in a new phone-sized browser. */
export async function onPhone<Result>(
  work: (phone: Phone, site: Awaited<ReturnType<typeof serveSite>>) => Promise<Result>,
): Promise<Result> {
  const [site, browser] = await Promise.all([serveSite(), chromium.launch(launchOptions)]);
  try {
    const page = await (await browser.newContext(PHONE)).newPage();
    // tsx names functions through this helper, which the page does not have.
    await page.addInitScript("globalThis.__name = (named) => named");
    return await work(await new Phone(page).open(site.url), site);
  } finally {
    await Promise.all([browser.close(), site.stop()]);
  }
}

/** Slows the page's CPU, and gives a reader of its main thread's busy time in milliseconds. */
export async function slowDown(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
}
