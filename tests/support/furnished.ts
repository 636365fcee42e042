import { compareThings } from "../../src/floors/things";

const CELL = 10;
const FURNITURE = ["chest", "pack", "pillar", "note", "statue", "barrel", "trap"];

/** A floor packed with named rooms of many sizes, with halls, crawls, doors, water, tall ceilings and furniture. */
export function furnishedSheet(side, seed = 1) {
  let state = seed;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  const layer = (blank) => Array.from({ length: side }, () => Array(side).fill(blank));
  const [tiles, water, heights] = [layer("#"), layer("."), layer(".")];
  const things = [
    { kind: "entrance", x: 3, y: 3 },
    { kind: "exit", x: 4, y: 4 },
  ];
  const fill = (rows, char, x, y, width, height) => {
    for (let row = y; row < y + height; row++) rows[row].fill(char, x, x + width);
  };
  for (let y = 1; y + CELL <= side; y += CELL) {
    for (let x = 1; x + CELL <= side; x += CELL) {
      const [width, height] = [4 + below(5), 4 + below(5)];
      if (x + 2 * CELL <= side) {
        const isCrawl = below(8) === 0;
        fill(tiles, isCrawl ? "c" : "+", x, y + 2, CELL, 1);
        things.push({ kind: isCrawl ? "panel" : "door", x: x + width, y: y + 2 });
      }
      if (y + 2 * CELL <= side) fill(tiles, "+", x + 2, y, 1, CELL);
      fill(tiles, ".", x, y, width, height);
      if (below(5) === 0) fill(water, "~="[below(2)], x, y, width, height);
      if (below(8) === 0) fill(heights, "8", x, y, width, height);
      things.push({ kind: "room", x: x + 1, y, name: `Vault ${things.length}` });
      for (let at = 0; at < 3; at++) {
        things.push({ kind: FURNITURE[below(FURNITURE.length)], x: x + below(width), y: y + 1 + at });
      }
    }
  }
  const rows = (squares) => squares.map((row) => row.join(""));
  return { tiles: rows(tiles), water: rows(water), heights: rows(heights), things: things.sort(compareThings) };
}
