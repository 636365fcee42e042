/** Adding, removing and naming rooms. */

import { cornersOf, growBox, inBox, squaresIn } from "../../floors/boxes";
import { capital } from "../../floors/capital";
import { putThings } from "../../floors/edit-sheet";
import { HALL, openBox, ROCK, ROOM } from "../../floors/grid";
import type { Box, Sheet, Square, Thing } from "../../floors/model";
import type { Doorway, Link, Room } from "../../floors/rooms";
import { route } from "../../floors/route";
import { blocksApart } from "../../floors/spots";
import { LEAST } from "../../generate/layout/shapes";
import { clamp, ranked } from "../../generate/rank";
import { RECIPE_LIMITS, type RoomWish, type Side } from "../../generate/recipe";
import { roomCalled } from "../../palette/lookup";
import { Excavation, keepsJoins } from "../excavation";
import type { FloorView } from "../floor-view";
import { isEssential, rehouse } from "../housing";
import { calledNow, type Operation } from "../operation";
import { remoteness, stepTowards } from "../places";
import { gapBetween } from "../ways";
import { type Alternatives, Refusal, type Work } from "../work";
import { carved } from "./links";
import { SIDES_OF, squaresOfShape } from "./shape";

/** What a new room opens off: a room or, on a floor that has none, a hall. */
type Host = Room | Link;

interface Plot {
  readonly box: Box;
  /** The squares that other rooms must give up for it. */
  readonly taken: number;
}

/** Where a room of this size could stand near another. It may cut into rooms, but never into a hall or a doorway. */
function plotsNear(
  view: FloorView,
  host: Host,
  width: number,
  height: number,
  reach: number,
  mayTake: boolean,
): Plot[] {
  const own = view.boxOf(host);
  const { tiles } = view.grid;
  const corners = {
    x: own.x - width - reach,
    y: own.y - height - reach,
    width: own.width + width + 2 * reach + 1,
    height: own.height + height + 2 * reach + 1,
  };
  const inner = growBox(view.grid, -3);
  return squaresIn(corners).flatMap(({ x, y }) => {
    const box = { x, y, width, height };
    if (!cornersOf(box).every((corner) => inBox(inner, corner))) return [];
    let taken = 0;
    for (let row = -1, first = view.indexOf(box); row <= height; row++)
      for (let column = -1; column <= width; column++) {
        const at = first + row * view.grid.width + column;
        if (tiles[at] === ROCK) continue;
        if (!mayTake || tiles[at] !== ROOM || view.sides.some((side) => tiles[at + side] > ROOM)) return [];
        taken++;
      }
    return { box, taken };
  });
}

const centreOf = ({ x, y, width, height }: Box): Square => ({ x: x + width / 2, y: y + height / 2 });

function sizesFor(view: FloorView, { name, size, width, height, shape = "plain" }: RoomWish): number[][] {
  const [least, most] = RECIPE_LIMITS.roomSide;
  if (width || height) return [[width ?? height ?? 0, height ?? width ?? 0].map((side) => clamp(side, least, most))];
  const side = SIDES_OF[size ?? roomCalled(view.palette, name)?.size ?? "small"];
  const [breadth, length] = LEAST[shape];
  const sides = [side, Math.ceil(side * 0.7), 3].map((own) => [
    Math.max(own, breadth),
    Math.max(shape === "round" || own < 4 ? own : own + 1, length),
  ]);
  return sides.filter((pair, at) => !at || `${pair}` !== `${sides[at - 1]}`);
}

interface Siting {
  readonly hosts: readonly Host[];
  readonly side?: Side;
  /** On the far side of its host from the way in. */
  readonly isBehind?: boolean;
}

const MOST_PLOTS = 5;
const MOST_HOSTS = 8;

/** The floor with the room dug on a plot and joined to its host, or to a hall of the host's. */
function dug(view: FloorView, host: Host, { box, taken }: Plot, wish: RoomWish, viaHall: boolean): Sheet | undefined {
  const dig = new Excavation(view);
  const squares = squaresOfShape(wish.shape ?? "plain", box).map(view.indexOf);
  dig.fill(squaresIn(growBox(box, 1)).map(view.indexOf));
  dig.mendCorners();
  if (taken && !keepsJoins(view, dig.grid)) return undefined;
  const cleared = dig.finish();
  if (!cleared) return undefined;
  const after = view.after(cleared);
  const room = new Excavation(after);
  const own = squares.map((at) => after.indexOf(view.squareAt(at)));
  for (const at of own) room.open(at, { tiles: ROOM, water: 0, heights: 0 });
  const parts = viaHall ? host.links.filter(({ kind }) => kind === "hall") : [host];
  const from = parts
    .flatMap((part) => [...part.squares])
    .map((at) => after.indexOf(view.squareAt(at)))
    .filter((at) => after.grid.tiles[at]);
  const way = room.wayBetween(from, own, 2 * gapBetween(box, view.boxOf(host)) + 16);
  const sheet = way && room.finish();
  if (!sheet) return undefined;
  const walls = wish.shape === "round" ? "round" : wish.shape === "cave" ? "rough" : undefined;
  const middle = ranked(own.map(after.squareAt), (square) => blocksApart(square, centreOf(growBox(box, 0))))[0];
  const label = {
    kind: "room",
    ...middle,
    name: wish.name,
    type: wish.type ?? roomCalled(view.palette, wish.name)?.id,
    walls,
  };
  return putThings(carved(view, sheet, way.map(after.squareAt), wish.secret ? "crawl" : "hall"), [label]);
}

/** Free rock comes first, at any size. Only then does the room take squares from others, or open off a hall. */
function* additions(view: FloorView, wish: RoomWish, { hosts, side, isBehind }: Siting): Alternatives {
  const sizes = sizesFor(view, wish);
  const smallest = sizes[sizes.length - 1];
  const whole = growBox(openBox(view.grid) ?? view.grid, 2);
  const searches = [
    ...sizes.map((size) => ({ size, reach: 5, mayTake: false, viaHall: false })),
    { size: smallest, reach: 1, mayTake: true, viaHall: false },
    ...(`${smallest}` === "3,3" ? [{ size: [2, 3], reach: 1, mayTake: true, viaHall: false }] : []),
    { size: smallest, reach: 14, mayTake: false, viaHall: false },
    ...(isBehind ? [] : [{ size: smallest, reach: 8, mayTake: false, viaHall: true }]),
  ];
  for (const { size, reach, mayTake, viaHall } of searches)
    for (const host of hosts) {
      const own = view.boxOf(host);
      const middle = centreOf(own);
      const [wayIn] = ranked(host.kind === "room" ? host.doorways : [], ({ squares }) => view.depthAt(squares[0]));
      const front = wayIn && view.squareAt(wayIn.squares[0]);
      const away = side
        ? stepTowards(side)
        : isBehind && front
          ? { x: middle.x - front.x, y: middle.y - front.y }
          : { x: 0, y: 0 };
      const costOf = ({ box, taken }: Plot) => {
        const [across, down] = [centreOf(box).x - middle.x, centreOf(box).y - middle.y];
        const heading =
          (across * away.x + down * away.y) /
          (Math.sqrt((across * across + down * down) * (away.x * away.x + away.y * away.y)) || 1);
        const sticksOut = cornersOf(box).some((corner) => !inBox(whole, corner));
        const gap = gapBetween(box, own);
        if (side && side !== "centre" && heading <= 0) return Infinity;
        return (
          taken +
          Math.abs(gap - (wish.secret ? 2 : 1)) +
          Math.min(Math.abs(across), Math.abs(down)) -
          4 * heading +
          2 * Number(sticksOut)
        );
      };
      const turns = size[0] === size[1] || wish.width ? [size] : [size, size.toReversed()];
      const plots = turns
        .flatMap(([width, height]) => plotsNear(view, host, width, height, reach, mayTake))
        .map((plot) => ({ ...plot, cost: costOf(plot) }));
      const tried: Box[] = [];
      for (const plot of plots.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost)) {
        // The next plot along would fail, or succeed, in just the same way.
        if (tried.some((box) => blocksApart(box, plot.box) < (mayTake ? 2 : 4))) continue;
        if (tried.push(plot.box) > (hosts.length > 1 ? 1 : mayTake ? 3 * MOST_PLOTS : MOST_PLOTS)) break;
        yield dug(view, host, plot, wish, viaHall);
      }
    }
}

/** The rooms that a new one might open off when none is named: those that are neither hidden nor locked come first. */
function hostsAmong(work: Work, rooms: readonly Room[], side?: Side): Room[] {
  const { view, random } = work;
  const guards = view.sheet.things.filter(({ kind, lock }) => kind === "panel" || lock).map(view.indexOf);
  const { marks } = view.stepsFrom([view.start], guards);
  const costOf = (room: Room) =>
    (room.squares.some((at) => marks[at] >= 0) ? 0 : 999) +
    (side ? remoteness(view, view.boxOf(room), side) : room.doorways.length + 3 * random.share());
  return ranked(rooms, costOf).slice(0, MOST_HOSTS);
}

function unusedName({ rooms, titleOf }: FloorView, name: string, isOneOfMany: boolean): string {
  const used = new Set(rooms.map((room) => titleOf(room).toLowerCase()));
  let free = isOneOfMany ? `${name} 1` : name;
  for (let number = 2; used.has(free.toLowerCase()); number++) free = `${name} ${number}`;
  return free;
}

/** Digs one room, bare, and gives it. */
export function digRoom(work: Work, { where, room, isBehind }: Operation<"add">): Room {
  const { view } = work;
  const wish = { ...room, name: unusedName(view, room.name, (room.count ?? 1) > 1) };
  const side = room.side ?? (where.is === "side" ? where.side : undefined);
  const rooms = work.rooms(where.is === "hall" ? where.to : where);
  const halls = view.rooms.length ? [] : view.links.filter(({ kind }) => kind === "hall");
  if (!rooms.length && !halls.length)
    throw new Refusal(`Floor ${view.level} has no room for a new one to open off. Draw or draft one first.`);
  const isNamed = rooms.length === 1 && where.is !== "side" && where.is !== "floor";
  const hosts = isNamed ? rooms : rooms.length ? hostsAmong(work, rooms, side) : halls.slice(0, MOST_HOSTS);
  const host = isNamed && work.mark(rooms[0]);
  work.choose(
    additions(view, wish, { hosts, side, isBehind }),
    `There is no space for the ${wish.name}${isNamed ? ` by ${view.nameOf(rooms[0])}` : ""}`,
  );
  const made = work.view.rooms.find((one) => work.view.labelOf(one)?.name === wish.name) as Room;
  const isOwnWay = (link: Link) =>
    link.rooms.length === 2 && link.rooms.some((one) => host && one === work.roomOf(host));
  if (host && !made.links.some(isOwnWay))
    work.notes.push(
      `${capital(work.view.nameOf(made))} opens off a hall of ${view.nameOf(rooms[0])}, which has no space for a way of its own.`,
    );
  return made;
}

/** Fills a room. If the ways into it led on to anything, a hall runs where it was, so they are joined as before. */
function filledIn(view: FloorView, room: Room, keepsWays: boolean): Sheet | undefined {
  const dig = new Excavation(view);
  const leadsOn = ({ link }: Doorway) =>
    link.rooms.length + link.links.length > 1 || view.thingsIn(link.squares).some(isEssential);
  const ways = room.doorways.filter(
    (doorway, at, all) => leadsOn(doorway) && all.findIndex(({ link }) => link === doorway.link) === at,
  );
  const kept = keepsWays && ways.length > 1 ? ranked(ways, ({ link }) => Number(link.kind === "crawl")) : [];
  dig.drop(view.thingsIn(room.squares).filter(({ kind }) => kind !== "pin"));
  dig.fill(room.squares);
  dig.prune(room.doorways.flatMap((doorway) => (kept.includes(doorway) ? [] : doorway.squares)));
  const middleOf = ({ squares }: Doorway) => squares[squares.length >> 1];
  const inward = (at: number) => at + (view.sides.find((side) => view.roomAt(at + side) === room) as number);
  const hall = kept.slice(0, 1).map((doorway) => inward(middleOf(doorway)));
  // It keeps off the walls where it can, or it would run along a doorway and leave the door standing in the open.
  const cost = (at: number) =>
    view.roomAt(at) !== room
      ? Infinity
      : view.sides.some((side) => dig.grid.tiles[at + side] && view.roomAt(at + side) !== room)
        ? 5
        : 1;
  const open = (at: number) => dig.open(at, { ...dig.groundAt(at), tiles: HALL, heights: 0 });
  for (const doorway of kept) open(inward(middleOf(doorway)));
  for (const doorway of kept.slice(1)) {
    const way = route(dig.grid, { from: [inward(middleOf(doorway))], to: hall, cost, turnCost: 2 });
    if (!way) return undefined;
    for (const at of way) open(at);
    hall.push(...way);
  }
  return dig.finish();
}

const HOMES_TRIED = 5;

function* removals(view: FloorView, room: Room): Alternatives {
  const essentials = view.thingsIn(room.squares).filter(isEssential);
  const { marks } = view.stepsFrom(room.squares);
  const walkTo = ({ squares }: Room) =>
    squares.reduce((least, at) => (marks[at] < 0 ? least : Math.min(least, marks[at])), 9999);
  // The way in is better kept at the near end of the floor, and anything else towards the far end.
  const homes = ranked(
    view.rooms.filter((other) => other !== room),
    walkTo,
  );
  for (const keepsWays of [true, false]) {
    const sheet = filledIn(view, room, keepsWays);
    if (!sheet) continue;
    if (!essentials.length) yield sheet;
    for (const home of essentials.length ? homes.slice(0, HOMES_TRIED) : [])
      yield rehouse(sheet, essentials, [...home.squares].map(view.squareAt), view.middleOf(home));
  }
}

export function removeRoom(work: Work, room: Room): void {
  const { view } = work;
  work.choose(removals(view, room), `${capital(view.nameOf(room))} cannot be removed`);
}

/** The room's label with some fields set. A room that has none is given one. */
export const labelled = (view: FloorView, room: Room, fields: Partial<Thing>): Thing => ({
  kind: "room",
  ...view.middleOf(room),
  ...view.labelOf(room),
  ...fields,
});

export function rename(work: Work, { where, name }: Operation<"rename">): void {
  const { view } = work;
  if (where.is === "floor") {
    const { dungeon, level } = view;
    work.turnTo(level, { ...dungeon, floors: dungeon.floors.with(level - 1, { ...dungeon.floors[level - 1], name }) });
    return;
  }
  const rooms = work.rooms(where);
  if (!rooms.length) throw new Refusal("Only a room or a floor has a name.");
  const labels = rooms.map((room, at) => labelled(view, room, { name: rooms.length > 1 ? `${name} ${at + 1}` : name }));
  const marks = rooms.map((room) => work.mark(room));
  work.choose([putThings(view.sheet, labels)], "It cannot be renamed");
  work.remember(calledNow(name), marks);
}
