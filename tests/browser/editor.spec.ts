import { expect, expectAccessible, test } from "./support/test";

const kinds = (sheet) => sheet.things.map(({ kind }) => kind).sort();
const fingers = (x, y, half = 40) => [
  { x: x - half, y },
  { x: x + half, y },
];

test("three rooms, two halls and four doors take 12 gestures or fewer, and a lock and a second floor 18", async ({
  phone,
  page,
}) => {
  await phone.drag([1, 1], [4, 4]);
  await phone.drag([1, 8], [4, 11]);
  await phone.drag([8, 8], [10, 11]);
  await phone.tool("Link");
  await phone.drag([2, 2], [2, 9]);
  await phone.drag([2, 9], [9, 9]);
  await phone.tool("Door");
  for (const square of [
    [2, 5],
    [2, 7],
    [5, 9],
    [7, 9],
  ])
    await phone.tapSquare(square);
  expect(phone.gestures).toBeLessThanOrEqual(12);

  await phone.tapSquare([7, 9]);
  await expect(page.getByText("Tap where the red key goes")).toBeVisible();
  await phone.tapSquare([4, 11]);
  await phone.press("Add a floor");
  await phone.tapSquare([9, 10]);
  expect(phone.gestures).toBeLessThanOrEqual(18);

  const { sheet, floors } = await phone.dungeon();
  expect(sheet.tiles).toEqual([
    ...Array(4).fill("....######"),
    ...Array(3).fill("#+########"),
    "....###...",
    "....+++...",
    "....###...",
    "....###...",
  ]);
  expect(kinds(sheet)).toEqual(["door", "door", "door", "door", "key", "lift"]);
  expect(sheet.things).toContainEqual({ kind: "door", x: 7, y: 9, lock: { type: "key", name: "red" } });
  expect(sheet.things).toContainEqual({ kind: "key", x: 4, y: 11, name: "Red Key", opens: ["red"] });
  expect(kinds(floors[0].sheet)).toEqual(["entrance"]);
});

test("two fingers pan and zoom without a mark, tap to undo, and three tap to redo", async ({ phone, page }) => {
  await phone.drag([2, 2], [5, 4]);
  const drawn = await phone.dungeon();
  const before = await phone.camera();
  await phone.gesture([{ x: 100, y: 300 }], [{ x: 160, y: 400 }], fingers(200, 400), fingers(200, 452));
  expect((await phone.camera()).y).toBeCloseTo(before.y - 2);
  await phone.gesture(fingers(200, 400), fingers(200, 400, 80));
  expect((await phone.camera()).scale).toBeCloseTo(2 * before.scale);
  await phone.touch("touchStart", [{ x: 100, y: 500 }]);
  await phone.touch("touchMove", [{ x: 200, y: 600 }]);
  await phone.touch("touchCancel");
  expect(await phone.dungeon()).toEqual(drawn);

  await phone.manyFingerTap(2);
  await expect(page.getByText("Undid: Draw room")).toBeVisible();
  expect((await phone.dungeon()).sheet.tiles).toEqual([]);
  await phone.manyFingerTap(3);
  expect((await phone.dungeon()).sheet).toEqual({ ...drawn.sheet, revision: drawn.sheet.revision + 2 });

  await phone.gesture(fingers(200, 100), fingers(200, 400), fingers(200, 840));
  await phone.gesture(fingers(200, 150), fingers(200, 400), fingers(200, 840));
  await phone.press("Back to the floor");
  await expect(page.getByRole("button", { name: "Back to the floor" })).toHaveCount(0);
});

test("a drag at the edge scrolls the view, and the sheet grows to follow", async ({ phone }) => {
  const [start] = await phone.pointsOf([3, 5]);
  await phone.touch("touchStart", [start]);
  await phone.touch("touchMove", [{ x: 3, y: start.y + 52 }]);
  await expect.poll(async () => Number.parseFloat(await phone.map.getAttribute("data-camera"))).toBeLessThan(-6);
  await phone.touch("touchEnd");
  const { origin, tiles } = (await phone.dungeon()).sheet;
  expect(origin[0]).toBeLessThan(-5);
  expect(tiles).toEqual(Array(3).fill(".".repeat(4 - origin[0])));
});

test("round rooms, brushes, ceilings, deep water, switches, codes and the eraser", async ({ phone }) => {
  await phone.tool("Room", "Round");
  await phone.drag([1, 1], [5, 5]);
  await phone.tool("Room", "Ceiling");
  await phone.press("Higher");
  await phone.tapSquare([3, 3]);
  await phone.tool("Link", "Free hall");
  await phone.drag([5, 3], [9, 3], [9, 5]);
  await phone.tool("Water", "Deep");
  await phone.drag([0, 3], [2, 3]);
  await phone.tool("Door", "Switch");
  await phone.tapSquare([6, 3]);
  await phone.tapSquare([3, 1]);
  await phone.tool("Door", "Code");
  await phone.tapSquare([8, 3]);
  await phone.tapSquare([0, 0]);
  await phone.tapSquare([3, 5]);
  await phone.tool("Erase");
  await phone.tapSquare([9, 5]);
  const { tiles, water, heights, things } = (await phone.dungeon()).sheet;
  expect(tiles).toEqual(["#...#####", ".....####", ".....++++", ".....###+", "#...#####"]);
  expect([heights[0], water[2]]).toEqual([".999.....", "==......."]);
  const [lever, gate, vault, note] = things;
  expect([lever.kind, gate.lock]).toEqual(["switch", { type: "switch", name: lever.opens[0] }]);
  expect(note).toMatchObject({ x: 3, y: 5, text: `The code is ${vault.lock.code}.` });
});

test("the hint goes after the first stroke and stays away", async ({ phone, page }) => {
  const hint = page.getByRole("note", { name: "How to draw" });
  await expect(hint).toBeVisible();
  await expectAccessible(page);
  await phone.drag([2, 8], [6, 11]);
  await phone.press(/^Undo/);
  await page.reload();
  await phone.ready();
  await expect(hint).toHaveCount(0);
});

function measureScreen() {
  const hits = [];
  for (let y = 3; y < innerHeight; y += 9) {
    for (let x = 3; x < innerWidth; x += 9) hits.push(Boolean(document.elementFromPoint(x, y).closest(".map")));
  }
  const awkward = [...document.querySelectorAll("button")].filter((button) => {
    if (!button.checkVisibility()) return false;
    button.scrollIntoView();
    const { x, y, width, height } = button.getBoundingClientRect();
    return width < 44 || height < 44 || !button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  return { share: hits.filter(Boolean).length / hits.length, awkward: awkward.map((button) => button.outerHTML) };
}

test("at every size the map has 80% of the screen, and every control is in reach and 44 px", async ({
  phone,
  page,
}) => {
  await page.getByRole("button", { name: "Open the example" }).tap();
  await expect(page.getByRole("button", { name: "Floor 4" })).toBeAttached();
  // Door has the widest row of modes. A small screen puts it away at the first touch of the map.
  await phone.tool("Door");
  await phone.touch("touchStart", [{ x: 200, y: 300 }]);
  await phone.touch("touchCancel");
  for (const [width, height, colorScheme] of [
    [390, 844, "light"],
    [390, 664],
    [360, 780],
    [320, 690, "dark"],
    [320, 568, "light"],
    [844, 390],
    [1280, 800, "dark"],
  ]) {
    await page.setViewportSize({ width, height });
    await phone.camera();
    const { share, awkward } = await page.evaluate(measureScreen);
    expect(share, `at ${width} by ${height}`).toBeGreaterThanOrEqual(0.8);
    expect(awkward, `at ${width} by ${height}`).toEqual([]);
    if (!colorScheme) continue;
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
});

test("new stairs offer their other end, and the back button closes a panel or a prompt", async ({ phone, page }) => {
  await phone.drag([2, 4], [6, 8]);
  await phone.tool("Place");
  await phone.press("Stairs");
  await phone.tapSquare([3, 5]);
  await phone.press("Put it on floor 2");
  expect((await phone.dungeon()).floors[0].sheet.things).toEqual([{ kind: "stairs", x: 3, y: 5, pair: "1" }]);

  // An Escape that the page does not hear is the same request to the browser as Android's back button.
  await page.evaluate(() => addEventListener("keydown", (event) => event.stopImmediatePropagation(), true));
  for (const [button, role] of [
    ["Stack of floors", "dialog"],
    ["Add a floor", "status"],
  ]) {
    await phone.press(button);
    await expect(page.getByRole(role)).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.getByRole(role)).toHaveCount(0);
  }
});

test("a script that does not arrive leaves the map working, and a reload keeps the work", async ({ phone, page }) => {
  await page.route("**/selection-bar-*.js", (route) => route.abort());
  await phone.tool("Select");
  await expect(page.getByText("Part of the app did not load")).toBeVisible();
  await phone.press("Back to the map");
  await phone.drag([2, 4], [3, 5]);
  await Promise.all([page.waitForEvent("load"), phone.press("Reload")]);
  await phone.ready();
  expect((await phone.dungeon()).sheet.tiles).toEqual(["..", ".."]);
});

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false, deviceScaleFactor: 1 });

  test("the keyboard draws and undoes, and the wheel zooms", async ({ phone, page }) => {
    const undo = page.getByRole("button", { name: /^Undo/ });
    for (const key of ["ArrowUp", "Space", "ArrowRight", "ArrowRight", "ArrowDown", "Space"])
      await page.keyboard.press(key);
    for (const key of ["w", "m", "Enter", "ArrowLeft"]) await page.keyboard.press(key);
    await expect(page.getByText(/: room, deep water$/)).toBeAttached();
    await expect(undo).toHaveAccessibleName("Undo: Add deep water");
    await page.keyboard.press("Control+z");
    await expect(undo).toHaveAccessibleName("Undo: Draw room");

    const { scale } = await phone.camera();
    await page.mouse.move(600, 400);
    await page.mouse.wheel(0, -120);
    await expect.poll(async () => (await phone.camera()).scale).toBeGreaterThan(scale);
  });
});
