import { NONE, stepsFrom, terrainOf } from "../../floors/flood";
import { indexAt } from "../../floors/grid";
import { COMPASS, type Square, STEPS } from "../../floors/model";
import { placed, some } from "../wording";
import type { Site } from "./site";

/**
 * The tool puts a portcullis on each short cut back from behind the gate. Left as an ordinary door, one would let the
 * party walk round the lock, so it becomes a way out only. Gives the test of whether a square is behind the gate.
 */
export function sealBehindGate(site: Site, gate: Square): (index: number) => boolean {
  const { grid, things, report } = site;
  const indexOf = ({ x, y }: Square) => indexAt(grid, x, y);
  const terrain = terrainOf(grid);
  const portcullises = things.filter((thing) => thing.style === "portcullis");
  for (const portcullis of portcullises) terrain.ground[indexOf(portcullis)] = 0;
  const starts = things.filter((thing) => thing.kind === "entrance").map(indexOf);
  const withGateOpen = stepsFrom(terrain, starts).marks;
  terrain.ground[indexOf(gate)] = 0;
  const outside = stepsFrom(terrain, starts).marks;
  const isBehind = (index: number) => withGateOpen[index] !== NONE && outside[index] === NONE;

  const sealed: Square[] = [];
  things.forEach((thing, place) => {
    if (thing.style !== "portcullis") return;
    const at = indexOf(thing);
    const one_way = COMPASS.find((way) => {
      const step = STEPS[way].y * grid.width + STEPS[way].x;
      return outside[at + step] !== NONE && isBehind(at - step);
    });
    if (!one_way) return;
    things[place] = { ...thing, one_way };
    sealed.push(thing);
  });
  if (sealed.length) {
    report.push(`A portcullis that leads round the gate opens only from behind it: ${some(sealed, placed)}.`);
  }
  return isBehind;
}
