import { expect, test } from "vitest";
import { deepWorks, dungeonOf, sheetOf } from "../../support/dungeons";
import { at, exported, HOSTILE, textOf } from "./support";

const pageOf = async (dungeon) => textOf((await exported(dungeon, "print")).files[0]);
const wordsOf = (markup) => markup.replace(/<li>/g, " | ").replace(/<.*?>/g, "").replace(/ +/g, " ");
const entriesIn = (page) =>
  Array.from(page.matchAll(/<div class="room">(.*?)<\/div>/gs), ([, entry]) => wordsOf(entry));

test("each floor has its map and its key", async () => {
  const page = await pageOf(deepWorks());
  expect(page.match(/<img [^>]*src="data:image\/png/g)).toHaveLength(4);
  expect(entriesIn(page)).toContainEqual(
    expect.stringMatching(/^8\. Cell 8 .*Chest\. Locked: key locker \(.\)\. Tier: 2\./),
  );
});

test("rooms are numbered in reading order, and a passage's things go with the nearest", async () => {
  const things = [
    at("room", 0, 0, { name: "Hall", light: "dim" }),
    at("pillar", 0, 1),
    at("pillar", 1, 1),
    at("door", 2, 0),
    at("trap", 4, 0, { type: "pit", tell: "Loose tiles." }),
    at("key", 5, 0, { name: "Red Key", opens: ["red"] }),
    at("note", 3, 3, { text: "Lost." }),
  ];
  const heights = ["88.....", ...Array(3).fill(".......")];
  const sheet = sheetOf(["..+++..", "..###..", "#######", "###+###"], things, { heights });
  expect(entriesIn(await pageOf(dungeonOf(sheet)))).toEqual([
    "1. Hall (2 by 2, 8 m ceiling, dim) | 2 × Pillar.",
    "2. (2 by 2) | Red Key. Opens: red (R). | Trap (west). Type: pit. Tell: Loose tiles.",
    "Elsewhere | Note. Lost.",
  ]);
});

test("rooms that are numbered already keep their numbers", async () => {
  const sheet = sheetOf([".#."], [at("room", 0, 0, { name: "Room 9" }), at("room", 2, 0, { name: "Room 4" })]);
  expect(entriesIn(await pageOf(dungeonOf(sheet)))).toEqual(["4. (1 by 1)", "9. (1 by 1)"]);
});

test("markup in any text stays text", async () => {
  const things = [
    at("room", 0, 0, { name: HOSTILE, type: `${HOSTILE}.` }),
    at(HOSTILE, 1, 0, { name: HOSTILE, text: HOSTILE, [HOSTILE]: [HOSTILE] }),
  ];
  const floor = { name: HOSTILE, sheet: sheetOf([".."], things, { description: HOSTILE }) };
  const page = await pageOf({ id: "x", name: HOSTILE, floors: [floor, floor] });
  expect(page).not.toMatch(/<script|alert\("/);
  expect(page.match(/<\/style>/g)).toHaveLength(1);
  expect(page).toContain("&#60;script&#62;");
});
