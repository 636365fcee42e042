import { Flood, NONE, terrainOf } from "../../floors/flood";
import { ceilingAt, DEEP, type Grid, gridOf, indexAt, SHALLOW, squareAt, USUAL_CEILING } from "../../floors/grid";
import type { Box, Sheet, Square, Thing } from "../../floors/model";
import { boxOfPart, labelsOf, middleOf, type Room, roomsOf } from "../../floors/rooms";

export interface KeyedRoom {
  readonly number: number;
  readonly name?: string;
  /** Where its number is written on the map. */
  readonly at: Square;
  /** Its size, ceiling, water and light. */
  readonly facts: readonly string[];
  readonly inside: Thing[];
  /** What stands in the passages that are nearer to this room than to any other, by the side that it lies on. */
  readonly outside: { thing: Thing; side: string }[];
}

/** A floor's rooms in the order of their numbers, each with its things, and the things that belong to no room. */
export function roomKeyOf(sheet: Sheet): { rooms: KeyedRoom[]; elsewhere: Thing[] } {
  const grid = gridOf(sheet);
  const { rooms, roomAt } = roomsOf(grid);
  const labels = labelsOf(grid, sheet.things);
  const numbers = numbersIn(labels);
  const boxes = rooms.map((room) => boxOfPart(grid, room));
  // A number is centred in its row and may hang below it, so it goes where those rows are empty.
  const takenRows = rooms.map(() => new Set<number>());
  for (const { kind, x, y } of sheet.things) {
    const room = roomAt(indexAt(grid, x, y));
    if (room && kind !== "room") takenRows[room.index].add(y);
  }
  const keyed = rooms.map((room, index): KeyedRoom => {
    const clearOf = (...rows: number[]) =>
      room.squares.filter((at) => !rows.some((down) => takenRows[index].has(squareAt(grid, at).y + down)));
    const squares = [clearOf(0, 1), clearOf(0)].find((free) => free.length) ?? room.squares;
    return {
      number: numbers?.[index] ?? index + 1,
      name: numbers ? undefined : labels[index]?.name,
      at: middleOf(grid, { ...room, squares }),
      facts: factsOf(grid, room, boxes[index], labels[index]),
      inside: [],
      outside: [],
    };
  });

  const nearest = new Flood(terrainOf(grid));
  for (const room of rooms) for (const at of room.squares) nearest.seed(at, room.index);
  const { marks } = nearest.spread(0);
  const elsewhere: Thing[] = [];
  for (const thing of sheet.things) {
    const at = indexAt(grid, thing.x, thing.y);
    // A window or a fixture in a wall belongs with the square that it faces.
    const index = [0, -grid.width, 1, grid.width, -1]
      .map((step) => marks[at + step] ?? NONE)
      .find((mark) => mark !== NONE);
    if (index === undefined || !at) elsewhere.push(thing);
    else if (!roomAt(at)) keyed[index].outside.push({ thing, side: sideOf(boxes[index], thing) });
    else if (thing !== labels[index]) keyed[index].inside.push(thing);
  }
  return { rooms: keyed.sort((a, b) => a.number - b.number), elsewhere };
}

/** Rooms that are all named "Room 12" and the like, as donjon's are, keep those numbers. */
function numbersIn(labels: readonly (Thing | undefined)[]): number[] | undefined {
  const numbers = labels.map((label) => Number(label?.name?.match(/^Room (\d{1,5})$/)?.[1]));
  return numbers.every(Boolean) && new Set(numbers).size === numbers.length ? numbers : undefined;
}

function factsOf(grid: Grid, { squares }: Room, { width, height }: Box, label: Thing | undefined): string[] {
  const ceiling = squares.reduce((tallest, at) => Math.max(tallest, ceilingAt(grid, at)), 0);
  const water = squares.reduce((deepest, at) => Math.max(deepest, grid.water[at]), 0);
  return [
    `${width} by ${height}`,
    label?.type && label.type.toLowerCase() !== label.name?.toLowerCase() && label.type.replaceAll("_", " "),
    ceiling !== USUAL_CEILING && `${ceiling} m ceiling`,
    water === SHALLOW && "ankle-deep water",
    water === DEEP && "deep water",
    label?.light,
  ].filter((fact): fact is string => !!fact);
}

function sideOf(box: Box, { x, y }: Square): string {
  const down = y < box.y ? "north" : y >= box.y + box.height ? "south" : "";
  const across = x < box.x ? "west" : x >= box.x + box.width ? "east" : "";
  return [down, across].filter(Boolean).join("-") || "outside";
}
