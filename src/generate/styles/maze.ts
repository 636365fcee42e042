import { HALL } from "../../floors/grid";
import { CLEAR } from "../layout/ground";
import { type Part, rootOf } from "../layout/part";
import type { Site } from "../layout/site";
import { distance } from "../layout/space";
import { cheapest, countOf } from "../rank";

/** One hallway wanders from the start to the goal. The others start anywhere, and run until they meet one. */
export function wanderHallways(site: Site): boolean {
  const { cast, clearance, random } = site;
  const { bounds } = site.ground;
  const cells: number[] = [];
  for (let y = bounds.y & ~1; y < bounds.y + bounds.height; y += 2) {
    for (let x = bounds.x & ~1; x < bounds.x + bounds.width; x += 2) {
      if (clearance[y * site.grid.width + x] === CLEAR) cells.push(y * site.grid.width + x);
    }
  }
  if (!cells.length) return true;
  const [first, last] = [cast.start, cast.goal].map((end) => cellOutside(site, cells, end));
  const isHallway = new Uint8Array(clearance.length);
  const seen = new Int32Array(clearance.length);
  const squares: number[] = [];
  const dig = (path: readonly number[]) => {
    for (const at of path) {
      if (isHallway[at]) continue;
      site.dig(at, HALL);
      isHallway[at] = 1;
      squares.push(at);
    }
  };

  dig(
    wander(site, first, seen, (at) => at === last) ??
      wander(site, last, seen.fill(0), () => random.chance(0.1)) ?? [last],
  );
  // A walk that meets nothing has seen the whole of a pocket that no hallway can reach.
  const lost = new Set<number>();
  for (const cell of random.shuffled(cells)) {
    if (clearance[cell] !== CLEAR || lost.has(seen[cell])) continue;
    const path = wander(site, cell, seen, (at) => isHallway[at] === 1);
    if (path) dig(path);
    else lost.add(cell);
  }
  // Hallways that began in a pocket leave bare rock, which the score would favour though it is no maze.
  const filled = countOf(cells, (cell) => isHallway[cell]) / cells.length;
  if (filled < (site.brief.drawn ? 0.5 : 0.85) && !site.isDesperate) return false;
  const hallways = site.addHall(squares);
  site.hallways = hallways;
  if (!site.brief.drawn) site.heart = hallways;
  return true;
}

/** The free cell nearest to an end of the floor, or any cell if that end has no room. */
function cellOutside(site: Site, cells: readonly number[], end: Part | undefined): number {
  const room = end && site.roomOf.get(rootOf(end));
  return cheapest(cells, (at) => (room ? distance(site.cell(at), room.middle) : 0) + site.random.share()) as number;
}

/** A walk over free cells that never crosses itself, backing up when it is stuck, until it steps on an end. */
function wander(site: Site, from: number, seen: Int32Array, isEnd: (at: number) => boolean): number[] | undefined {
  const { clearance, steps, random } = site;
  const path = [from];
  let heading = random.below(4);
  seen[from] = from;
  while (path.length) {
    const at = path[path.length - 1];
    if (path.length > 1 && isEnd(at)) return path;
    let [best, least] = [-1, Infinity];
    for (let way = 0; way < 4; way++) {
      const next = at + 2 * steps[way];
      if (seen[next] === from || !site.canTunnel(at + steps[way], way)) continue;
      const meets = clearance[next] !== CLEAR;
      if (meets && !(site.grid.tiles[next] === HALL && site.isNew(next) && isEnd(next))) continue;
      // Holding off from the first meeting makes hallways long and dead ends few.
      const cost = random.share() - (way === heading ? 0.25 : 0) + (meets && path.length < 12 ? 2 : 0);
      if (cost < least) [best, least] = [way, cost];
    }
    if (best < 0) {
      path.pop();
      path.pop();
      continue;
    }
    heading = best;
    path.push(at + steps[heading], at + 2 * steps[heading]);
    seen[at + 2 * steps[heading]] = from;
  }
  return undefined;
}
