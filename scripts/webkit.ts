/** Runs the main job in WebKitGTK, through WebDriver. It needs Debian's webkit2gtk-driver, and a display or xvfb-run. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { serveSite } from "../tests/browser/support/site";
import { undercroft } from "../tests/support/cli";

const WORDS = "a small pump level with a flooded cistern and a locked armoury";

async function until<Result>(what: string, attempt: () => Promise<Result>): Promise<Result> {
  let failure: unknown;
  for (let tries = 0; tries < 300; tries++, await pause(200)) {
    const result = await attempt().catch((error) => {
      failure = error;
    });
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}`, { cause: failure });
}

// Without one, the driver waits for its browser for minutes.
assert(process.env.DISPLAY || process.env.WAYLAND_DISPLAY, "There is no display. Run this with xvfb-run.");

// A port that was free a moment ago.
const probe = await serveSite();
const { port } = new URL(probe.url);
await probe.stop();

const site = await serveSite();
const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore" });
let base = `http://127.0.0.1:${port}/session`;

async function send(path: string, body?: object, method = body ? "POST" : "GET") {
  const { value } = await (await fetch(base + path, { method, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

const run = (script: string, ...args: unknown[]) => send("/execute/sync", { script, args });
const find = (xpath: string) =>
  until(xpath, async () => Object.values(await send("/element", { using: "xpath", value: xpath }))[0]);
const button = (name: string) =>
  find(`//button[not(@disabled)][starts-with(@aria-label, "${name}") or starts-with(., "${name}")]`);

async function press(...names: string[]) {
  for (const name of names) await send(`/element/${await button(name)}/click`, {});
}

async function drag(...squares: [number, number][]) {
  const camera = await until("the map", () => run("return document.querySelector('.map').dataset.camera"));
  const [left, top, scale] = camera.split(" ").map(Number);
  const [first, ...rest] = squares.map(([x, y]) => ({
    type: "pointerMove",
    x: Math.round((x + 0.5 - left) * scale),
    y: Math.round((y + 0.5 - top) * scale),
  }));
  const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
  await send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
}

/** WebDriver cannot fetch a download, so the file is read as the page hands it over. */
async function exported(): Promise<string> {
  await run(`delete window.file;
    URL.createObjectURL = (file) => { file.text().then((text) => { window.file = text; }); return "#"; };
    HTMLAnchorElement.prototype.click = () => {};`);
  await press("Menu", "Export", "Download", "Close");
  return until("the file", () => run("return window.file"));
}

try {
  const { sessionId, capabilities } = await until("the driver", () => send("", { capabilities: {} }));
  base += `/${sessionId}`;
  await send("/window/rect", { width: 500, height: 900 });
  await send("/url", { url: site.url });
  await until("the service worker", () => run("return navigator.serviceWorker.controller?.state === 'activated'"));
  await site.stop();
  await send("/refresh", {});

  await drag([1, 4], [4, 7]);
  await drag([7, 4], [10, 7]);
  await press("Link");
  await drag([2, 5], [9, 5]);
  await press("Door", "Key");
  await drag([5, 5]);
  await drag([1, 4]);
  await button("Saved");
  await send("/refresh", {});
  const drawn = await exported();
  assert.deepEqual(JSON.parse(drawn).sheet.tiles, ["....##....", "....++....", "....##....", "....##...."]);
  assert.deepEqual(
    JSON.parse(drawn).sheet.things.map(({ kind }) => kind),
    ["key", "door"],
  );

  await press("Draft");
  await send(`/element/${await find("//textarea")}/value`, { text: WORDS });
  await press("Show drafts", "Use this");
  const drafted = await exported();
  const { seed } = JSON.parse(drafted).sheet.draft;
  const inNode = undercroft(["draft", WORDS, "--seed", `${seed}`, "--onto", "-"], { input: drawn }).stdout;
  // Typing the words was a saved change of its own, which only the page had.
  const unnumbered = (text: string) => text.replace(/"revision": \d+/, "");
  assert.equal(unnumbered(drafted), unnumbered(inNode));
  assert.equal(undercroft(["check", "-"], { input: drafted }).status, 0);

  // A pan shows tiles in place of the canvas, and they rest on features that engines gained late.
  const [from, ...onwards] = [300, 280, 240].map((x) => ({ type: "pointerMove", x, y: 400, duration: 50 }));
  const actions = [from, { type: "pointerDown", button: 1 }, ...onwards];
  await send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  const colours = await until("the tiles", () =>
    run(`const context = new OffscreenCanvas(321, 321).getContext("2d");
      return Math.max(0, ...[...document.querySelectorAll("[data-sliding] .map-tiles canvas")].map((tile) => {
        context.drawImage(tile, 0, 0);
        return new Set(new Uint32Array(context.getImageData(0, 0, 321, 321).data.buffer)).size;
      }))`),
  );
  assert(colours > 20, "The tiles of a pan are blank");

  if (process.argv[2]) writeFileSync(process.argv[2], await send("/screenshot"), "base64");
  console.log(
    `WebKitGTK ${capabilities.browserVersion}: drew, saved, drafted, exported and panned offline. Seed ${seed} matches Node.`,
  );
} finally {
  await send("", undefined, "DELETE").catch(() => {});
  driver.kill();
  await site.stop();
}
