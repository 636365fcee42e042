import { NONE, sidesOf } from "../../floors/flood";
import { CRAWL, TALL_CEILING } from "../../floors/grid";
import { indexOf, thingsOfKind } from "../../floors/layout";
import type { Room } from "../../floors/rooms";
import { areaOf, type Measure, share, sum } from "./survey";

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
  const median = rooms.map(areaOf).sort((a, b) => a - b)[(rooms.length - 1) >> 1];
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
