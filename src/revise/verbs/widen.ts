/** Making a hall wider or narrower. */

import { doorSpanAt } from "../../floors/doorways";
import { putThings } from "../../floors/edit-sheet";
import { HALL, ROCK } from "../../floors/grid";
import { addTo } from "../../floors/lists";
import type { Sheet, Square } from "../../floors/model";
import { route } from "../../floors/route";
import { isBarrier } from "../../floors/things";
import { ranked } from "../../generate/rank";
import { Excavation, keepsJoins } from "../excavation";
import type { FloorView } from "../floor-view";
import type { Operation } from "../operation";
import { Refusal, type Work } from "../work";

/** Digs a lane beside the hall, on the side of each of two steps, wherever that opens on nothing new. */
function widened(view: FloorView, hall: readonly number[], across: number, down: number): Excavation {
  const dig = new Excavation(view);
  const { tiles } = dig.grid;
  const own = new Set(hall);
  const mouths = hall.flatMap((at) => view.sides.map((side) => at + side)).filter((at) => tiles[at] && !own.has(at));
  const isNearMouth = (at: number) =>
    mouths.some(
      (mouth) =>
        view.partAt(mouth) === view.partAt(at) &&
        (mouth === at || view.around.includes(mouth - at) || view.around.includes((mouth - at) / 2)),
    );
  const isKnown = (at: number) => tiles[at] === ROCK || own.has(at) || isNearMouth(at);
  const lane = new Map<number, number>();
  for (const at of hall)
    for (const step of [across, down, across + down]) {
      const isBend =
        step !== across + down ||
        (lane.has(at + across) && lane.has(at + down) && own.has(at - across) && own.has(at - down));
      if (tiles[at + step] === ROCK && isBend && view.around.every((next) => isKnown(at + step + next)))
        lane.set(at + step, at);
    }
  for (const [at, beside] of lane) dig.open(at, dig.groundAt(beside));
  // A lane that stops short must not leave a square that meets another only at a corner, or a niche of one.
  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    for (const at of lane.keys()) {
      const isCorner = view.sides.some((side, way) => {
        const next = view.sides[(way + 1) & 3];
        return tiles[at + side + next] && !tiles[at + side] && !tiles[at + next];
      });
      if (!isCorner && view.sides.filter((side) => tiles[at + side]).length > 1) continue;
      dig.fill([at]);
      lane.delete(at);
      isSettled = false;
    }
  }
  return dig;
}

/** Gives each door of the hall a leaf for every square from wall to wall. */
function withFullDoors(view: FloorView, hall: readonly number[], sheet: Sheet): Sheet {
  const leaves = view
    .thingsIn(hall)
    .filter(isBarrier)
    .flatMap(({ uid, ...door }) =>
      doorSpanAt(sheet, door)
        .filter((square) => !view.grid.tiles[view.indexOf(square)])
        .map((square) => ({ ...door, ...square })),
    );
  return putThings(sheet, leaves);
}

function* widenings(view: FloorView, hall: readonly number[]): Generator<Sheet | undefined> {
  const { width } = view.grid;
  const digs = [1, -1].flatMap((across) => [width, -width].map((down) => widened(view, hall, across, down)));
  const gain = ({ grid }: Excavation) =>
    grid.tiles.reduce((sum, tile, at) => sum + Number(tile !== view.grid.tiles[at]), 0);
  for (const dig of ranked(digs, (one) => -gain(one) || Infinity)) {
    const sheet = keepsJoins(view, dig.grid) ? dig.finish() : undefined;
    yield sheet && withFullDoors(view, hall, sheet);
  }
}

/** Keeps one lane of a link between each of its rooms and the first. */
function* narrowings(view: FloorView, hall: readonly number[]): Generator<Sheet | undefined> {
  const dig = new Excavation(view);
  for (const link of new Set(hall.map(view.partAt))) {
    if (!link || link.kind === "room") continue;
    const [first, ...others] = [...link.rooms, ...link.links];
    const kept = new Set<number>();
    const cost = (at: number) => (view.partAt(at) !== link ? 9 : kept.has(at) ? 1 : 2);
    for (const { squares } of others) {
      const within = (at: number) => (view.partAt(at) === link || squares.includes(at) ? cost(at) : Infinity);
      for (const at of route(view.grid, { from: [...first.squares], to: [...squares], cost: within, turnCost: 4 }) ??
        [])
        kept.add(at);
    }
    if (kept.size) dig.fill(link.squares.filter((at) => !kept.has(at)));
  }
  if (dig.lostBeyond() && keepsJoins(view, dig.grid)) yield dig.finish();
}

const MOST_HALVINGS = 5;

/** Widens halls together, or else each half of them, so that one with no space does not hold up the rest. */
function widenLinks(work: Work, links: readonly Square[][], halvings: number): Refusal[] {
  const { view } = work;
  const hall = links.flat().map(view.indexOf);
  const refusal = work.tries(() => work.choose(widenings(view, hall), "The hall has no space to be widened"));
  if (!refusal || links.length < 2 || !halvings) return refusal ? [refusal] : [];
  const middle = links.length >> 1;
  return [links.slice(0, middle), links.slice(middle)].flatMap((half) => widenLinks(work, half, halvings - 1));
}

export function resizeHall(work: Work, { where, way }: Operation<"resize">): void {
  const { view } = work;
  const hall = work.squares(where).filter((at) => view.grid.tiles[at] === HALL);
  if (!hall.length) throw new Refusal("There is no hall there.");
  if (way === "longer" || way === "shorter")
    throw new Refusal("A hall is as long as its rooms are apart: move one of them.");
  if (way === "narrower" || way === "smaller") work.choose(narrowings(view, hall), "The hall cannot be made narrower");
  else {
    const links = new Map<unknown, Square[]>();
    for (const at of hall) addTo(links, view.partAt(at), view.squareAt(at));
    const refusals = widenLinks(work, [...links.values()], MOST_HALVINGS);
    if (work.view === view) throw refusals[0];
    if (refusals.length) work.notes.push("Some halls have no space to be widened, and stay as they are.");
  }
}
