import { growBox, squaresIn } from "./boxes";
import { gridOf, passageAt, ROCK, ROOM, tileAt } from "./grid";
import type { Sheet, Square } from "./model";
import { isGate, thingsAt } from "./things";

const WIDEST_DOOR = 4;
const SNAP_REACH = 2;
/** How much nearer the middle of a hall must be than a doorway, in squares, to be chosen before it. */
const DOORWAY_PULL = 0.7;

/** The squares, wall to wall, that a door on this square must cover. None if it is not in a passage. */
export function doorSpanAt(sheet: Sheet, { x, y }: Square): Square[] {
  const grid = gridOf(sheet);
  const [dx, dy] = passageAt(grid, x, y) === "north-south" ? [1, 0] : [0, 1];
  const isOpen = (along: number, through = 0) =>
    tileAt(grid, x + along * dx + through * dy, y + along * dy + through * dx) !== ROCK;
  if (!isOpen(0)) return [];
  let [first, last] = [0, 0];
  while (first > -WIDEST_DOOR && isOpen(first - 1)) first--;
  while (last < WIDEST_DOOR && isOpen(last + 1)) last++;
  const span = Array.from({ length: last - first + 1 }, (_, at) => first + at);
  const leadsOn = [-1, 1].every((through) => span.some((along) => isOpen(along, through)));
  const squares = span.map((along) => ({ x: x + along * dx, y: y + along * dy }));
  const crossesRoom = span.length > 1 && squares.some((square) => tileAt(grid, square.x, square.y) === ROOM);
  return span.length <= WIDEST_DOOR && leadsOn && !crossesRoom ? squares : [];
}

/** The door span that a touch at a map position most likely means: a door, else a doorway, else any passage. */
export function nearestDoorSpan(sheet: Sheet, at: Square): Square[] {
  const grid = gridOf(sheet);
  const near = squaresIn(growBox({ x: Math.floor(at.x), y: Math.floor(at.y), width: 1, height: 1 }, SNAP_REACH));
  const candidates = near
    .map((square) => {
      const { x, y } = square;
      const isDoorway =
        thingsAt(sheet.things, square).some(isGate) ||
        [tileAt(grid, x - 1, y), tileAt(grid, x + 1, y), tileAt(grid, x, y - 1), tileAt(grid, x, y + 1)].includes(ROOM);
      const distance = Math.hypot(x + 0.5 - at.x, y + 0.5 - at.y) + (isDoorway ? 0 : DOORWAY_PULL);
      return { span: doorSpanAt(sheet, square), distance };
    })
    .filter(({ span }) => span.length);
  return candidates.sort((a, b) => a.distance - b.distance)[0]?.span ?? [];
}
