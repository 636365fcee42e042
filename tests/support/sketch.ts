import { sheetOf } from "./dungeons";

const keyed = (name, more = {}) => ({ type: "key", name, ...more });

/** Things that stand in a hall. */
const IN_HALLS = {
  D: { kind: "door" },
  R: { kind: "door", lock: keyed("red") },
  B: { kind: "door", lock: keyed("blue") },
  U: { kind: "door", lock: { type: "key" } },
  C: { kind: "door", lock: { type: "code", code: "4711" } },
  W: { kind: "door", lock: { type: "switch", name: "sluice" } },
  P: { kind: "panel" },
  ">": { kind: "door", one_way: "east" },
  "<": { kind: "door", one_way: "west" },
  "^": { kind: "door", one_way: "north" },
  v: { kind: "door", one_way: "south" },
  E: { kind: "entrance" },
  G: { kind: "goal" },
  X: { kind: "exit" },
  L: { kind: "lift" },
  S: { kind: "stairs", pair: "a" },
  T: { kind: "stairs", pair: "b" },
  r: { kind: "key", opens: ["red"] },
  b: { kind: "key", opens: ["blue"] },
  w: { kind: "switch", opens: ["sluice"] },
  n: { kind: "note", text: "It is 4711." },
};

/**
 * A sheet from rows in which a letter is a thing on a hall square, or on a room square if one is beside it and it is
 * no door. `legend` adds letters, each for a thing or a list of them; one with `on: "#"` stands on that tile.
 */
export function sketch(rows, legend = {}, fields = {}) {
  const things = [];
  const tiles = rows.map((row, y) =>
    row.replace(/[^#.+c]/g, (letter, x) => {
      const placed = [legend[letter] ?? IN_HALLS[letter]].flat();
      things.push(...placed.map(({ on: _, ...thing }) => ({ ...thing, x, y })));
      const isInRoom = [row[x - 1], row[x + 1], rows[y - 1]?.[x], rows[y + 1]?.[x]].includes(".");
      return placed[0].on ?? (isInRoom && !["door", "panel"].includes(placed[0].kind) ? "." : "+");
    }),
  );
  return sheetOf(tiles, things, fields);
}
