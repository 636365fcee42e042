import { NONE, regionsOf, sidesOf } from "../../floors/flood";
import { CRAWL, HALL, ROOM, TALL_CEILING } from "../../floors/grid";
import { indexOf, thingsOfKind } from "../../floors/layout";
import type { Room } from "../../floors/rooms";
import { areaOf, type Measure, type Survey, share, sum } from "./survey";

export const loops: Measure = (survey) => {
  const { tiles, width } = survey.grid;
  // The ring is left out, so whatever meets it is the rock outside.
  const ground = new Uint8Array(tiles.length);
  for (let row = width; row < tiles.length - width; row += width) {
    for (let index = row + 1; index < row + width - 1; index++) {
      ground[index] = tiles[index] === ROOM || tiles[index] === HALL ? 0 : 1;
    }
  }
  const islands = regionsOf({ width, ground, corners: true });
  let count = 0;
  for (let island = 0; island < islands.count; island++)
    if (isLooped(survey, ground, islands.squaresOf(island))) count++;
  return count;
};

/** Whether an island of rock is enclosed, and is more than a pillar. */
function isLooped({ grid, roomAt }: Survey, rock: Uint8Array, squares: Int32Array): boolean {
  const sides = sidesOf(grid);
  const room = roomAt(squares[0] - 1);
  let isPillar = true;
  for (let count = 0; count < squares.length; count++) {
    for (let side = 0; side < 4; side++) {
      const index = squares[count] + sides[side];
      if (rock[index]) continue;
      if (!grid.tiles[index]) return false;
      isPillar &&= room !== undefined && roomAt(index) === room;
    }
  }
  return !isPillar;
}

const hallDoorways = (room: Room) => sum(room.doorways, ({ link }) => Number(link.kind === "hall"));

export const deadEnds: Measure = ({ rooms, roomAt, entrance }) =>
  share(
    sum(rooms, (room) => Number(hallDoorways(room) <= 1 && (entrance === NONE || room !== roomAt(entrance)))),
    rooms.length,
  );

export const waysOut: Measure = ({ rooms }) =>
  share(
    sum(rooms, (room) => room.doorways.length),
    rooms.length,
  );

export const landmarks: Measure = ({ rooms, grid }) => {
  const median = Int32Array.from(rooms, areaOf).sort()[(rooms.length - 1) >> 1];
  const isTall = ({ squares }: Room) => {
    for (let count = 0; count < squares.length; count++) if (grid.heights[squares[count]] >= TALL_CEILING) return true;
    return false;
  };
  return share(
    sum(rooms, (room) => Number(areaOf(room) >= 2 * median || isTall(room))),
    rooms.length,
  );
};

export const sizeVariety: Measure = ({ rooms, inRooms }) => {
  const mean = inRooms / rooms.length;
  return rooms.length
    ? Math.sqrt(sum(rooms, (room) => (areaOf(room) - mean) * (areaOf(room) - mean)) / rooms.length) / mean
    : undefined;
};

export const hallShare: Measure = ({ open, inRooms }) => share(open - inRooms, open);

/** A crawl counts once, with its panels. */
export const secrets: Measure = ({ layout, grid, rooms, links }) => {
  const near = [0, ...sidesOf(grid)];
  const lonePanels = thingsOfKind(layout, "panel").filter(
    (panel) => !near.some((side) => grid.tiles[indexOf(layout, panel) + side] === CRAWL),
  );
  const crawls = sum(links, (link) => Number(link.kind === "crawl"));
  return share(crawls + lonePanels.length + thingsOfKind(layout, "cracked_wall").length, rooms.length);
};
