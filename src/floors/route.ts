import FlatQueue from "flatqueue";
import { sidesOf } from "./flood";
import { type Grid, ROCK } from "./grid";

export interface RouteRequest {
  /** Indices of the squares where the route may start, and of those where it may end. */
  readonly from: readonly number[];
  readonly to: readonly number[];
  /** What a step from `previous` onto a square costs: at least 1, or Infinity to forbid it. */
  readonly cost: (index: number, previous: number) => number;
  /** What each bend adds. */
  readonly turnCost?: number;
  /** Gives up on routes that cost more than this. */
  readonly limit?: number;
}

/**
 * The cheapest way between two sets of squares, ends included, by A*. Opening all of it never leaves two open squares
 * that touch only at a corner. It stays off the grid's ring, so give it a grid with space to work in.
 */
export function route(grid: Grid, request: RouteRequest): number[] | undefined {
  let path = search(grid, request);
  // A search sees three squares of a route at a time, so one that curls round to touch itself is caught here.
  const barred = new Set<number>();
  const cost = (index: number, previous: number) => (barred.has(index) ? Infinity : request.cost(index, previous));
  while (path) {
    const clash = touchesItself(grid, path);
    if (clash === undefined) return path;
    barred.add(clash);
    path = search(grid, { ...request, cost });
  }
  return undefined;
}

function touchesItself({ tiles, width }: Grid, path: readonly number[]): number | undefined {
  if (path.length < 7) return undefined;
  const own = new Set(path);
  const isRock = (index: number) => tiles[index] === ROCK && !own.has(index);
  for (let at = path.length - 1; at > 0; at--) {
    const index = path[at];
    for (let corner = 0; corner < 4; corner++) {
      const across = corner & 1 ? 1 : -1;
      const down = corner & 2 ? width : -width;
      if (own.has(index + across + down) && isRock(index + across) && isRock(index + down)) return index;
    }
  }
  return undefined;
}

/** Whether opening a square, along with the two given neighbours, would leave a corner-only opening. */
function opensCorner({ tiles, width }: Grid, index: number, before = -1, after = -1): boolean {
  if (tiles[index] !== ROCK) return false;
  for (let corner = 0; corner < 4; corner++) {
    const beside = index + (corner & 1 ? 1 : -1);
    const down = corner & 2 ? width : -width;
    const under = index + down;
    if (tiles[beside + down] === ROCK || tiles[beside] !== ROCK || tiles[under] !== ROCK) continue;
    if (beside !== before && beside !== after && under !== before && under !== after) return true;
  }
  return false;
}

// A state is a square and the way it was entered. The arrays are kept between searches, and `visits` says which
// entries belong to this one, so a short route costs the same on any size of floor.
const START = 4;
let spent = new Float64Array(0);
let cameBy = new Uint8Array(0);
let visits = new Uint32Array(0);
let visit = 0;
const queue = new FlatQueue<number>();

function search(grid: Grid, { from, to, cost, turnCost = 1, limit = Number.MAX_VALUE }: RouteRequest) {
  const { width, height } = grid;
  if (visits.length < width * height * 5) {
    spent = new Float64Array(width * height * 4);
    cameBy = new Uint8Array(width * height * 4);
    visits = new Uint32Array(width * height * 5);
  }
  visit++;
  const ends = width * height * 4;
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (const index of to) {
    visits[ends + index] = visit;
    const y = Math.floor(index / width);
    left = Math.min(left, index - y * width);
    right = Math.max(right, index - y * width);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  const steps = sidesOf(grid);

  const leave = (index: number, heading: number, soFar: number) => {
    const before = heading === START ? -1 : index - steps[heading];
    for (let way = 0; way < 4; way++) {
      const next = index + steps[way];
      const state = next * 4 + way;
      const best = visits[state] === visit ? spent[state] : Infinity;
      const turn = heading === way || heading === START ? 0 : turnCost;
      if (next === before || best <= soFar + 1 + turn) continue;
      const y = Math.floor(next / width);
      const x = next - y * width;
      if (x < 1 || y < 1 || x > width - 2 || y > height - 2) continue;
      const total = soFar + cost(next, index) + turn;
      const across = Math.max(left - x, x - right, 0);
      const down = Math.max(top - y, y - bottom, 0);
      const ahead = across + down + (across && down ? turnCost : 0);
      if (total + ahead > limit || best <= total || opensCorner(grid, index, before, next)) continue;
      visits[state] = visit;
      spent[state] = total;
      cameBy[state] = heading;
      // Among equals the nearest to the end goes first, or open ground would all be searched.
      queue.push(state, total + ahead * (1 + 1 / 65536));
    }
  };

  queue.clear();
  for (const index of from) {
    if (visits[ends + index] === visit && !opensCorner(grid, index)) return [index];
    leave(index, START, 0);
  }
  for (let state = queue.pop(); state !== undefined; state = queue.pop()) {
    const index = state >> 2;
    if (visits[ends + index] !== visit || opensCorner(grid, index, index - steps[state & 3])) {
      leave(index, state & 3, spent[state]);
      continue;
    }
    const path = [index];
    for (let at = index, heading = state & 3; heading !== START; ) {
      const earlier = cameBy[at * 4 + heading];
      at -= steps[heading];
      path.push(at);
      heading = earlier;
    }
    return path.reverse();
  }
  return undefined;
}
