import { InputError } from "../limits";
import { COMPASS, type Square, STEPS, sameSquare } from "../model";
import { lockOf } from "../things";
import { isBarrier } from "./barriers";
import { type Cell, type Laid, turnThing } from "./piece";

/** A link's squares with the square before the first and the square after the last. */
export type Way = readonly Square[];

const headingAt = (way: Way, step: number): number =>
  COMPASS.findIndex((compass) =>
    sameSquare(STEPS[compass], { x: way[step + 1].x - way[step].x, y: way[step + 1].y - way[step].y }),
  );

const isStraight = (way: Way, step: number) => headingAt(way, step) === headingAt(way, step + 1);

/** Whether two squares lead straight up to a square from one side or the other, as a trap needs. */
const isSeenComing = (way: Way, step: number) =>
  (step > 0 && isStraight(way, step - 1)) || (step + 3 < way.length && isStraight(way, step + 1));

/** A link's cells spread along its new way: ground in proportion, and things in the order that the party meets them. */
export function relay(
  old: readonly Laid[],
  oldWay: Way,
  way: Way,
  ground: Cell,
  crossings: ReadonlySet<Square>,
): Laid[] {
  const squares = way.slice(1, -1);
  const stops = old.flatMap((laid, step) => (laid.cell.things.length ? [{ ...laid, step }] : []));
  const isOnlyDoors = stops.every(({ cell }) => cell.things.every((thing) => isBarrier(thing) && !lockOf(thing)));
  // Rooms pushed together have no doorway left to hang a door in.
  if (!squares.length && isOnlyDoors) return [];

  const slotsFor = ({ cell }: Laid) =>
    squares.flatMap((square, slot) =>
      !crossings.has(square) && (!cell.things.some(isBarrier) || isStraight(way, slot)) ? [slot] : [],
    );
  const latest: number[] = [];
  for (let stop = stops.length - 1; stop >= 0; stop--) {
    const slot = slotsFor(stops[stop]).findLast((candidate) => candidate < (latest[stop + 1] ?? Infinity));
    if (slot === undefined) throw new InputError("A link would be too short to keep its doors and things.");
    latest[stop] = slot;
  }

  const cells = squares.map((square, slot): Laid => {
    const { cell } = old[Math.floor(((slot + 0.5) * old.length) / squares.length)] ?? { cell: ground };
    return { ...square, cell: { ...cell, things: [] } };
  });
  let last = -1;
  stops.forEach((stop, index) => {
    const wish = wishedSlot(stop, stop.step, old.length, squares);
    const free = slotsFor(stop).filter((slot) => slot > last && slot <= latest[index]);
    const isTrap = stop.cell.things.some((thing) => thing.kind === "trap");
    const fair = isTrap ? free.filter((slot) => isSeenComing(way, slot)) : [];
    last = (fair.length ? fair : free).reduce((best, slot) =>
      Math.abs(slot - wish) < Math.abs(best - wish) ? slot : best,
    );
    const turn = headingAt(way, last) - headingAt(oldWay, stop.step);
    const things = stop.cell.things.map((thing) =>
      turnThing(thing, ["one_way", "facing"], (compass) => compass + turn),
    );
    cells[last] = { ...cells[last], cell: { ...cells[last].cell, things } };
  });
  // One panel covered both ends of a crawl one square long.
  const panel = old.length === 1 && old[0].cell.things.find((thing) => thing.kind === "panel");
  const end = cells.length - 1;
  if (panel && end > last) cells[end] = { ...cells[end], cell: { ...cells[end].cell, things: [panel] } };
  return cells.filter((_, slot) => !crossings.has(squares[slot]));
}

/** A thing at an end keeps that end. Any other keeps its square if it can, or else its distance from the nearer end. */
function wishedSlot(square: Square, step: number, length: number, squares: readonly Square[]): number {
  const unmoved = step > 0 && step < length - 1 ? squares.findIndex((other) => sameSquare(other, square)) : -1;
  if (unmoved >= 0) return unmoved;
  return step < length / 2 ? step : squares.length - length + step;
}
