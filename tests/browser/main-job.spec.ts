import { readFileSync } from "node:fs";
import { gridOf, indexAt } from "../../src/floors/grid";
import { roomsOf } from "../../src/floors/rooms";
import { undercroft } from "../support/cli";
import { DEEP_WORKS_PATH } from "../support/dungeons";
import { Phone } from "./support/phone";
import { expect, test } from "./support/test";

test.use({ serviceWorkers: "allow" });

const WORDS = "a small pump level with a flooded cistern and a locked armoury";

async function place(phone, name, square) {
  await phone.tool("Place");
  await phone.page.getByRole("dialog").getByRole("button", { name, exact: true }).first().tap();
  await phone.tapSquare(square);
}

async function drawFirstFloor(phone) {
  await phone.drag([1, 1], [4, 4]);
  await phone.drag([1, 8], [4, 11]);
  await phone.drag([8, 8], [10, 11]);
  await phone.tool("Link");
  await phone.drag([2, 2], [2, 9]);
  await phone.drag([2, 9], [9, 9]);
  await phone.tool("Link", "Crawl");
  await phone.drag([4, 3], [4, 9]);
  await phone.tool("Door", "Key");
  await phone.tapSquare([7, 9]);
  await phone.tapSquare([1, 1]);
  await phone.tool("Water");
  await phone.tapSquare([2, 10]);
  await place(phone, "Entrance", [3, 2]);
  await place(phone, "Altar", [1, 11]);
  await place(phone, "Lift", [10, 10]);
  await place(phone, "Exit", [4, 1]);
  await phone.tool("Erase");
  await phone.tapSquare([4, 1]);
  await phone.tapSquare([10, 8]);
  await phone.press(/^Undo/);
  await phone.press(/^Undo/);
  await phone.press(/^Redo/);

  const { scale } = await phone.camera();
  const fingers = (x, half) => [x - half, x + half].map((at) => ({ x: at, y: 400 }));
  await phone.gesture(fingers(200, 80), fingers(180, 80), fingers(180, 40));
  expect((await phone.camera()).scale).toBe(scale / 2);
}

function roomNamed(sheet, pattern) {
  const { x, y } = sheet.things.find(({ kind, name }) => kind === "room" && pattern.test(name));
  return roomsOf(gridOf(sheet)).roomAt(indexAt(gridOf(sheet), x, y));
}

test("offline: draw a floor, draft the next from words, reload, export, and import the same bytes", async ({
  phone,
  page,
  site,
  browser,
}) => {
  const elsewhere = [];
  page
    .context()
    .on("request", (request) => request.url().includes(new URL(site.url).origin) || elsewhere.push(request.url()));
  const other = await new Phone(await (await browser.newContext()).newPage()).open(site.url);
  await Promise.all([phone.storedOffline(), other.storedOffline()]);
  await site.stop();
  await page.reload();
  await phone.ready();

  await drawFirstFloor(phone);
  await phone.press("Add a floor");
  await phone.press("Draft");
  await page.getByLabel("Description").fill(WORDS);
  await phone.press("Show drafts");
  await phone.press("Use this");
  const drafted = (await phone.dungeon()).floors[0].sheet;
  await phone.press("Undo: Draft");
  const undone = (await phone.dungeon()).floors[0].sheet;
  expect(undone.tiles).toEqual(["...", "...", "..."]);
  expect(drafted.revision).toBeGreaterThan(1);
  expect(undone.revision).toBeGreaterThan(drafted.revision);
  await phone.press("Redo: Draft");
  await phone.press("Floor 1");

  await phone.saved();
  await page.reload();
  await phone.ready();
  const text = await phone.exported();
  const { sheet, floors } = JSON.parse(text);
  expect(sheet.tiles).toEqual([
    ...Array(4).fill("....######"),
    ...Array(3).fill("#+#c######"),
    "....###...",
    "....+++...",
    "....###...",
    "....###...",
  ]);
  expect(sheet.water.at(-1)).toBe("~~~~......");
  expect(sheet.things.map(({ kind }) => kind)).toEqual(["key", "entrance", "panel", "panel", "door", "lift", "altar"]);

  const second = floors[0].sheet;
  expect(second).toEqual({ ...drafted, revision: second.revision });
  expect(second.description).toBe(WORDS);
  const cistern = [...roomNamed(second, /cistern/i).squares];
  expect(cistern.filter((at) => gridOf(second).water[at]).length).toBeGreaterThan(cistern.length / 2);
  const locks = second.things
    .filter(({ kind, lock }) => kind === "door" && lock)
    .map(({ x, y }) => indexAt(gridOf(second), x, y));
  const isLocked = (link) => link.squares.some((at) => locks.includes(at));
  expect(roomNamed(second, /armoury/i).links.some(isLocked)).toBe(true);
  const check = undercroft(["check", "-", "--json"], { input: text });
  expect(JSON.parse(check.stdout).floors.flatMap(({ failed }) => failed)).toEqual([]);
  expect(JSON.parse(check.stdout).floors[1].metrics.loops).toBeGreaterThan(0);
  expect(undercroft(["import", "-"], { input: text }).stdout).toBe(text);

  await other.import(text);
  expect(await other.exported()).toBe(text);

  // The example holds a kind that no palette has.
  const example = readFileSync(DEEP_WORKS_PATH, "utf8");
  await phone.openExample();
  await phone.tapSquare([31, 14]);
  await expect(page.getByRole("dialog")).toContainText(/gravity.loom/i);
  await phone.press("Close");
  await phone.chooseFile(example.slice(0, 5000));
  await expect(page.getByRole("alert")).toContainText(/cut short.*line 117/);
  await phone.press("Close");
  await phone.press(/^Walk/);
  await expect(page.getByText("Vat Room")).toBeVisible();
  await phone.press("Back to the editor");
  expect(await phone.exported()).toBe(example);
  expect(elsewhere).toEqual([]);
  await other.page.context().close();
});
