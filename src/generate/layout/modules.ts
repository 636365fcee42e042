import { problemsOf } from "../../checks/rules";
import type { Stamp } from "../../floors/area/stamp";
import { type Grid, gridOf, indexAt } from "../../floors/grid";
import type { Square, Thing } from "../../floors/model";
import { floorAlone } from "../../floors/plan/stack";
import { boxOfPart, labelsOf, roomsOf } from "../../floors/rooms";
import { lockOf } from "../../floors/things";
import type { Palette } from "../../palette/model";
import { CENTRED, type Footprint, footprintOf, IN_CORNER } from "./footprint";

/** A room from one of the user's stamps, with all that it holds. */
export interface Module {
  readonly name: string;
  readonly footprint: Footprint;
  readonly grid: Grid;
  /** Where the footprint lies in the stamp. */
  readonly corner: Square;
  readonly things: readonly Thing[];
}

/** These tie a room to the floor that it was taken from. */
const LEFT_BEHIND = new Set([
  "entrance",
  "exit",
  "lift",
  "stairs",
  "goal",
  "room",
  "key",
  "switch",
  "pin",
  "door",
  "panel",
]);

const LARGEST = 30;

export function modulesOf({ name, sheet, doorways }: Stamp, palette: Palette): Module[] {
  const grid = gridOf(sheet);
  const { rooms, roomAt, partAt } = roomsOf(grid);
  const labels = labelsOf(grid, sheet.things);
  const marked = (x: number, y: number) =>
    partAt(indexAt(grid, x, y)) || doorways.some((at) => at.x === x && at.y === y);
  // A room that breaks a rule in the stamp would break it on every floor.
  const kept = sheet.things.filter(({ kind }) => !LEFT_BEHIND.has(kind));
  const faults = problemsOf(floorAlone({ grid, things: kept }), 1, palette, ["H5", "H6", "H10", "H12"]);
  const faulty = new Set(faults.flatMap(({ squares }) => squares.map(({ x, y }) => roomAt(indexAt(grid, x, y)))));
  return rooms.flatMap((room) => {
    const box = boxOfPart(grid, room);
    if (Math.max(box.width, box.height) > LARGEST || faulty.has(room)) return [];
    const isInside = (x: number, y: number) => roomAt(indexAt(grid, x, y)) === room;
    const plain = footprintOf(box.width, box.height, (x, y) => isInside(box.x + x, box.y + y));
    const isMarked = ({ x, y }: Square) => marked(box.x + x, box.y + y);
    const openings = plain.openings.some((wall) => wall.some(isMarked))
      ? plain.openings.map((wall) => wall.map((at) => ({ ...at, flaw: isMarked(at) ? CENTRED : IN_CORNER })))
      : plain.openings;
    return {
      name: labels[room.index]?.name ?? name,
      footprint: { ...plain, openings },
      grid,
      corner: box,
      things: kept
        .filter((thing) => isInside(thing.x, thing.y))
        .map((thing) => (lockOf(thing) ? { ...thing, lock: undefined } : thing)),
    };
  });
}
