import fc from "fast-check";
import { expect, test } from "vitest";
import { gridOf, tileAt } from "../../../src/floors/grid";
import { outlinesOf } from "../../../src/formats/out/uvtt-walls";
import { deepWorks, dungeonOf, sheetOf } from "../../support/dungeons";
import { at, decoded, exported, jsonOf, textOf } from "./support";

const ROWS = ["#########", "#...#...#", "#...+...#", "#...#...#", "#########"];
const mapOf = (things, rows = ROWS, fields = {}) =>
  jsonOf(dungeonOf(sheetOf(rows, things, fields)), "uvtt", { pixels: 20 });

test("a file a floor, each with a picture that measures its grid", async () => {
  const dungeon = deepWorks();
  const { files, losses } = await exported(dungeon, "uvtt", { pixels: 16 });
  expect(files.map((file) => file.name)).toEqual([1, 2, 3, 4].map((level) => `deep_works_f${level}.uvtt`));
  const { format, resolution, image } = JSON.parse(textOf(files[1]));
  const { tiles } = dungeon.floors[1].sheet;
  const size = { x: tiles[0].length, y: tiles.length };
  expect([format, resolution]).toEqual([0.3, { map_origin: { x: 0, y: 0 }, map_size: size, pixels_per_grid: 16 }]);
  expect(await decoded(Buffer.from(image, "base64"))).toMatchObject({ width: size.x * 16, height: size.y * 16 });
  expect(losses.join("\n")).toMatch(/Floor 1: secret ways.*\(12, 13\), \(5, 17\)[\s\S]*Floor 1: locked doors/);
});

test("walls are closed loops that cover each edge between floor and rock exactly once", () => {
  const rows = fc.array(fc.stringMatching(/^[#.]{6}$/), { minLength: 1, maxLength: 6 });
  const property = fc.property(rows, (rows) => {
    const grid = gridOf(sheetOf(rows));
    const edges = [];
    for (let y = 0; y <= rows.length; y++) {
      for (let x = 0; x <= 6; x++) {
        if (tileAt(grid, x, y) !== tileAt(grid, x, y - 1)) edges.push(`${x + 0.5} ${y}`);
        if (tileAt(grid, x, y) !== tileAt(grid, x - 1, y)) edges.push(`${x} ${y + 0.5}`);
      }
    }
    const walled = outlinesOf(grid, grid.tiles).flatMap((loop) => {
      expect(loop.at(-1)).toEqual(loop[0]);
      return loop.slice(1).flatMap((to, index) => {
        const [dx, dy] = [to.x - loop[index].x, to.y - loop[index].y];
        const length = Math.abs(dx + dy);
        return Array.from(
          { length },
          (_, step) => `${to.x - (dx / length) * (step + 0.5)} ${to.y - (dy / length) * (step + 0.5)}`,
        );
      });
    });
    expect(walled.sort()).toEqual(edges.sort());
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
});

test("a wide door is one closed portal, a window an open one, and both count from the picture's corner", async () => {
  const rows = ["#########", "#...#...#", "#...#...#", "#...+...#", "#...+...#", "#########"];
  const { portals } = await mapOf([at("window", -6, 1), at("door", -6, 3), at("door", -6, 4)], rows, {
    origin: [-10, 0],
  });
  const portal = (top, bottom, closed) => ({
    position: { x: 4.5, y: (top + bottom) / 2 },
    bounds: [top, bottom].map((y) => ({ x: 4.5, y })),
    rotation: Math.PI / 2,
    closed,
    freestanding: false,
  });
  expect(portals).toEqual([portal(1, 2, false), portal(3, 5, true)]);
  expect(await mapOf([at("door", 4, 2, { style: "arch" })])).toMatchObject({ portals: [], lights: [] });
});

test("a secret door is a wall flush with the room that the party is in, and is not in the picture", async () => {
  const rows = ["#######", "#..#..#", "#..+..#", "#######"];
  const secrets = [at("entrance", 5, 1), at("panel", 3, 2), at("trap", 4, 2), at("key", 1, 1)];
  const { line_of_sight, portals, image } = await mapOf(secrets, rows);
  expect(portals).toEqual([]);
  expect(line_of_sight.at(-1)).toEqual([2, 3].map((y) => ({ x: 4, y })));
  expect(image).toBe((await mapOf([secrets[0]], rows.with(2, rows[1]))).image);
});

test("lit rooms and burning fixtures give light", async () => {
  const things = [
    at("room", 1, 1, { light: "lit" }),
    at("room", 5, 1, { light: "dark" }),
    at("torch", 6, 0),
    at("brazier", 6, 3, { lit: false }),
  ];
  const { lights, environment } = await mapOf(things);
  expect(lights.map(({ position }) => `${position.x} ${position.y}`)).toEqual(["2.5 2.5", "6.5 1.5"]);
  for (const { color } of lights) expect(color).toMatch(/^ff[\da-f]{6}$/);
  expect(environment.ambient_light).not.toBe((await mapOf([])).environment.ambient_light);
});
