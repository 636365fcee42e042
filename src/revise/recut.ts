/** Gives a room other squares, in the way that disturbs the rest of its floor least. */

import { type Area, areaOf } from "../floors/area/area";
import { lift, setDown } from "../floors/area/carry";
import { boxOfPiece, cellsOf, liftPiece, type Piece, thingsOf } from "../floors/area/piece";
import { cornersOf, growBox } from "../floors/boxes";
import { CRAWL, HALL } from "../floors/grid";
import { InputError } from "../floors/limits";
import type { Sheet, Thing } from "../floors/model";
import type { Doorway, Room } from "../floors/rooms";
import { route } from "../floors/route";
import { isBarrier } from "../floors/things";
import { cheapest, ranked } from "../generate/rank";
import { Excavation, gridLike, keepsJoins } from "./excavation";
import type { FloorView } from "./floor-view";
import { rehouse, reseatInWalls } from "./housing";
import { redig } from "./redig";

/** Squares that a room could have, and how far short they fall of what was asked. 1 is as bad as a square taken from another room. */
export interface Outline {
  readonly piece: Piece;
  readonly flaw: number;
}

const areaOfSquares = (view: FloorView, room: Room) => areaOf([...room.squares].map(view.squareAt), true) as Area;

export const pieceOf = (view: FloorView, room: Room): Piece => liftPiece(view.sheet, areaOfSquares(view, room));

const worthOf = (barrier: Thing) =>
  Number(!!barrier.lock) * 4 + Number(!!barrier.one_way) * 2 + Number(barrier.kind !== "door");

/** A wall moves out along a link, and pushes its door ahead of it. Of two doors that meet, the plainer goes. */
function pushDoorway(dig: Excavation, own: ReadonlySet<number>, doorway: number, step: number): number {
  const passed = [doorway];
  while (own.has(passed[passed.length - 1])) passed.push(passed[passed.length - 1] + step);
  const end = passed[passed.length - 1];
  dig.open(end, dig.groundAt(doorway));
  const [kept, ...others] = ranked(dig.view.thingsIn(passed).filter(isBarrier), (barrier) => -worthOf(barrier));
  if (kept) dig.move(kept, end);
  dig.drop(others);
  return end;
}

/** A wall has moved in, so the link follows it through what was the room. */
function followWall(dig: Excavation, room: Room, own: ReadonlySet<number>, doorway: number): void {
  const { view } = dig;
  const cost = (at: number) => (own.has(at) || view.roomAt(at) === room ? 1 : Infinity);
  const way = route(dig.grid, { from: [doorway], to: [...own], cost, turnCost: 3 })?.slice(1, -1) ?? [];
  const ground = dig.groundAt(doorway);
  const panel = view.thingsIn([doorway]).find(({ kind }) => kind === "panel");
  // A passage that stopped at a secret door would give it away.
  const hides =
    panel && (view.depthOf(room) < view.depthAt(doorway) || (view.partAt(doorway)?.squares.length ?? 0) > 1);
  for (const at of way) dig.open(at, { ...ground, tiles: ground.tiles === CRAWL && (hides || !panel) ? CRAWL : HALL });
  if (panel && hides && way.length) dig.move(panel, way[way.length - 1]);
}

/** Lays the piece in the room's place. Its doorways keep their lanes, and whatever is in the way is cut back. */
function moveWalls(view: FloorView, room: Room, piece: Piece): Excavation {
  const dig = new Excavation(view);
  const own = dig.layRoom(room, piece);
  const doorways = new Set<number>();
  for (const at of room.doorways.flatMap(({ squares }) => squares)) {
    const step = view.sides.find((side) => view.roomAt(at - side) === room) as number;
    doorways.add(own.has(at) ? pushDoorway(dig, own, at, step) : at);
  }
  const gained = [...own].filter((at) => view.roomAt(at) !== room);
  dig.wallIn(gained, (at) => own.has(at) || doorways.has(at));
  for (const at of doorways) if (!view.sides.some((side) => own.has(at + side))) followWall(dig, room, own, at);
  dig.mendCorners(own);
  return dig;
}

/** Sets the piece down as the Select tool would, with its links and any hall in its way routed afresh. */
function relay(view: FloorView, room: Room, piece: Piece): Sheet | undefined {
  const cells = cellsOf(piece);
  try {
    const lifted = lift(view.sheet, areaOfSquares(view, room));
    const { sheet, crossings, merges, narrowings } = setDown(lifted, piece);
    if (crossings.length || merges.length || narrowings.length) return undefined;
    if (!keepsJoins(view, gridLike(view, sheet), [room, view.indexOf(cells[0])])) return undefined;
    const left = thingsOf(cells).length ? [] : view.thingsIn(room.squares);
    const housed = rehouse(
      sheet,
      left,
      cells.map(({ x, y }) => ({ x, y })),
    );
    return housed && reseatInWalls(view.sheet, housed);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** What routing halls afresh costs, in the units of a flaw. It is slow, and for wide halls or a maze much slower, so few outlines get it. */
const RELAYING = { plain: 5, slow: 30 };
const MOST_RELAID = { plain: 3, slow: 1 };
/** In squares. A link as long as this is a maze. */
const LONGEST_HALL = 100;
const [REDIGGING, MOST_REDUG] = [40, 30];

/** The floor with each outline that can be dug, from the best. A piece holds all of the room's things, or none. */
export function* recut(view: FloorView, room: Room, outlines: readonly Outline[]): Generator<Sheet | undefined> {
  const isSlow = ({ squares, link }: Doorway) => squares.length > 1 || link.squares.length > LONGEST_HALL;
  const halls = room.doorways.some(isSlow) ? "slow" : "plain";
  let [relays, redigs] = [MOST_RELAID[halls], MOST_REDUG];
  // An outline is only tried out once nothing cheaper is left, which shows what it really costs.
  const waiting = new Set<{ readonly cost: number; next(): Sheet | undefined }>();
  const tryOut = ({ piece, flaw }: Outline) => {
    const squares = cellsOf(piece).map(view.indexOf);
    if (!cornersOf(growBox(boxOfPiece(piece), 2)).every(view.indexOf)) return undefined;
    const relaid = [room, squares[0]] as const;
    const offer = (dig: Excavation | undefined, cost: number) => {
      const next = () => (dig && keepsJoins(view, dig.grid, relaid) ? dig.finish(relaid) : undefined);
      if (dig) waiting.add({ cost: cost + dig.lostBeyond(room), next });
      return undefined;
    };
    const moved = moveWalls(view, room, piece);
    offer(moved, flaw);
    waiting.add({
      cost: flaw + REDIGGING + moved.lostBeyond(room),
      next: () => (redigs-- > 0 ? offer(redig(view, room, piece), flaw + REDIGGING) : undefined),
    });
    if (squares.every((at) => view.around.every((step) => (view.roomAt(at + step) ?? room) === room)))
      waiting.add({ cost: flaw + RELAYING[halls], next: () => (relays-- > 0 ? relay(view, room, piece) : undefined) });
    return undefined;
  };
  for (const outline of outlines) waiting.add({ cost: outline.flaw, next: () => tryOut(outline) });
  for (let best = cheapest(waiting, ({ cost }) => cost); best; best = cheapest(waiting, ({ cost }) => cost)) {
    waiting.delete(best);
    yield best.next();
  }
}
