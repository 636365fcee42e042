import { NONE, scratchFlood, sidesOf } from "../../floors/flood";
import { indexOf, thingsOfKind } from "../../floors/layout";
import { walkableOf } from "../../floors/walk/floor-graph";
import { type Measure, sum } from "./survey";

/** How many of each there should be, as a share of the rooms. */
export const BUDGET = { pack: 0.35, trap: 0.15, chest: 0.25, note: 0.2 } as const;

/** Twice the walk from the emptiest square to the nearest thing, water, or room with a thing in it. */
export const emptyStretch: Measure = ({ layout, grid, rooms, links, roomAt }) => {
  const furnished = new Uint8Array(rooms.length);
  const { ground, width } = walkableOf(layout);
  const flood = scratchFlood({ width, ground });
  for (const thing of layout.things) {
    const room = roomAt(indexOf(layout, thing));
    if (room) furnished[room.index] = 1;
    else flood.seed(indexOf(layout, thing));
  }
  for (const { squares, kind, index } of [...rooms, ...links]) {
    if (kind === "room" && furnished[index]) {
      for (let count = 0; count < squares.length; count++) flood.marks[squares[count]] = 0;
    } else
      for (let count = 0; count < squares.length; count++) if (grid.water[squares[count]]) flood.seed(squares[count]);
  }
  for (const room of rooms) {
    if (furnished[room.index])
      for (const { squares } of room.doorways) for (const index of squares) flood.seed(index, 1);
  }
  const { marks, order, size } = flood.spread(1);
  if (!size) return furnished.includes(1) ? 0 : undefined;
  const emptiest = order[size - 1];
  const isEven = sidesOf(grid).some((side) => marks[emptiest + side] === marks[emptiest]);
  return Math.max(0, 2 * marks[emptiest] - Number(!isEven));
};

export const contentShares: Measure = ({ layout, rooms }) => {
  const kinds = Object.entries(BUDGET);
  if (!rooms.length) return undefined;
  return sum(kinds, ([kind, due]) => Math.abs(thingsOfKind(layout, kind).length / rooms.length - due)) / kinds.length;
};

/** The correlation of each pack's strength with its walk from the entrance. A lone pack is judged by its depth. */
export const difficultyByDistance: Measure = ({ layout, steps }) => {
  const packs = thingsOfKind(layout, "pack")
    .map((pack) => [steps.marks[indexOf(layout, pack)], (pack.monsters?.length || 1) * (pack.tier || 1)])
    .filter(([distance]) => distance !== NONE);
  if (!packs.length) return undefined;
  if (packs.length === 1) return packs[0][0] / (steps.marks[steps.order[steps.size - 1]] || 1);
  const means = [0, 1].map((axis) => sum(packs, (pack) => pack[axis]) / packs.length);
  const moment = (a: number, b: number) => sum(packs, (pack) => (pack[a] - means[a]) * (pack[b] - means[b]));
  return moment(0, 1) / (Math.sqrt(moment(0, 0) * moment(1, 1)) || 1);
};
