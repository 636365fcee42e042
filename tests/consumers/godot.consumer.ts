import { execFileSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeDungeon } from "../../src/floors/file/write";
import { scratchFolder, undercroft } from "../support/cli";
import { deepWorks, dungeonOf, sheetOf } from "../support/dungeons";

/** Exports a dungeon into a new Godot project, imports it there and gives what the check script saw. */
function seenInGodot(dungeon) {
  const folder = scratchFolder(onTestFinished);
  const file = join(folder, "source.dungeon.json");
  writeFileSync(file, writeDungeon(dungeon));
  expect(undercroft(["export", file, "--as", "glb", "-o", join(folder, "dungeon.glb")]).status).toBe(0);
  writeFileSync(join(folder, "plan.json"), undercroft(["plan", file, "--json"]).stdout);
  writeFileSync(join(folder, "project.godot"), "config_version=4\n");
  copyFileSync(new URL("../../examples/godot/dungeon_plan.gd", import.meta.url), join(folder, "dungeon_plan.gd"));
  copyFileSync(new URL("godot-check.gd", import.meta.url), join(folder, "check.gd"));
  const options = {
    cwd: folder,
    env: { ...process.env, HOME: folder },
    encoding: "utf8",
    stdio: "pipe",
    timeout: 60_000,
  };
  execFileSync("godot3-server", ["--path", ".", "-e", "-q"], options);
  return JSON.parse(execFileSync("godot3-server", ["--path", ".", "-s", "check.gd"], options).match(/^SEEN (.*)/m)[1]);
}

const metres = (...heights) => heights.map((height) => expect.closeTo(height, 2));

test("Godot finds collision under every entrance of deep_works, and each thing where the plan says", () => {
  const { floors, things, doors } = seenInGodot(deepWorks());
  expect(floors).toEqual(metres(-37.6, -31.6, -21.6, -15.6));
  expect(Object.keys(things)).toHaveLength(deepWorks().floors.flatMap(({ sheet }) => sheet.things).length);
  expect(Object.entries(things).filter(([, error]) => error === null || error > 0.01)).toEqual([]);
  const count = (field) => Object.values(doors).filter((door) => door[field]).length;
  expect([count("solid"), count("site_key"), count("everything")]).toEqual([13, 10, 13]);
});

test("a stack that goes down has its floors too, and no name is taken for a hint", () => {
  const floor = (...things) => sheetOf(["...."], [{ kind: "entrance", x: 0, y: 0 }, ...things]);
  const hints = ["old_wheel", "a-rigid", "b_vehicle", "c-noimp", "d$navmesh"].map((kind) => ({ kind, x: 2, y: 0 }));
  const { floors, classes } = seenInGodot(dungeonOf(floor({ kind: "lift", x: 3, y: 0 }), floor(...hints)));
  expect(floors).toEqual(metres(-5.6, -11.6));
  expect(Object.keys(classes).sort()).toEqual(["CollisionShape", "MeshInstance", "Spatial", "StaticBody"]);
});
