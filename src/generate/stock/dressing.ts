import { DEEP, HALL, indexAt, ROOM, SHALLOW } from "../../floors/grid";
import type { Site } from "../layout/site";
import { distance, Room, type Space } from "../layout/space";
import { isThroat } from "../layout/spots";
import { forbids, howMany, QUANTITY_OF_KIND } from "../quantity";
import { countOf, ranked } from "../rank";
import type { RoomWish } from "../recipe";
import { matches } from "./contents";

/** What the winning try gets before it is stocked: nothing here changes how it is laid out. */
export function dress(site: Site): void {
  for (const room of site.rooms) fillModule(site, room);
  if (!site.brief.stockOnly) flood(site);
  hangDoors(site);
}

function fillModule(site: Site, room: Room): void {
  const { module } = room.part;
  if (module?.footprint !== room.footprint) return;
  const { grid, corner, things } = module;
  const { recipe } = site.brief;
  const shift = (room.top - corner.y) * site.grid.width + room.left - corner.x;
  for (const at of room.squares) {
    const { x, y } = site.cell(at);
    const from = indexAt(grid, corner.x + x - room.left, corner.y + y - room.top);
    if (recipe.water !== "none") site.grid.water[at] = grid.water[from];
    site.grid.heights[at] = grid.heights[from];
  }
  for (const { x, y, ...thing } of things) {
    const at = y * site.grid.width + x + shift;
    const amount = QUANTITY_OF_KIND.get(thing.kind) ?? "fixtures";
    const isUnwanted =
      (amount !== "water" && forbids(recipe[amount])) || recipe.without?.some((content) => matches(thing, content));
    if (!isUnwanted && !site.things.some((other) => other.kind === thing.kind && site.indexOf(other) === at))
      site.put(at, thing);
  }
}

const WET_SHARES = { few: 0.12, some: 0.3, many: 0.62, all: 1 };

function flood(site: Site): void {
  const { brief, random, grid, cycle } = site;
  const amount = brief.recipe.water;
  const wet = new Map<Space, NonNullable<RoomWish["water"]>>();
  const rooms = site.rooms.filter((room) => site.isNew(room.squares[0]) && !room.part.module);
  const free = rooms.filter(({ part }) => !part.wish?.water);
  // The long arc of a flooded cycle is the dry one.
  const isKeptDry = (room: Room) => !!cycle?.flooded && cycle.keyRooms.includes(room);
  if (amount === undefined) {
    for (const room of free) {
      const { water = 0 } = room.part.type ?? {};
      if (!isKeptDry(room) && random.chance(water))
        wet.set(room, water < 0.5 ? "pool" : room.squares.length > 24 ? "deep" : "shallow");
    }
  } else if (amount !== "none" && free.length) {
    // Water finds one low place and spreads from it.
    const low = random.pick(free).middle;
    const order = ranked(
      free,
      (room) => distance(room.middle, low) - 30 * (room.part.type?.water ?? 0) + (isKeptDry(room) ? 999 : 0),
    );
    for (const room of order.slice(0, Math.ceil(site.rooms.length * WET_SHARES[amount]))) {
      wet.set(room, room.squares.length > 24 && random.chance(0.3) ? "deep" : "shallow");
    }
  }
  for (const space of cycle?.flooded ?? []) wet.set(space, "shallow");
  for (const room of rooms) if (room.part.wish?.water) wet.set(room, room.part.wish.water);
  const isFlooded = (space: Space) => wet.get(space) === "shallow" || wet.get(space) === "deep";
  for (const hall of site.spaces) {
    if (
      !(hall instanceof Room) &&
      (amount === "all" || (hall.neighbours.length > 1 && hall.neighbours.every(isFlooded)))
    )
      wet.set(hall, "shallow");
  }

  for (const [space, depth] of wet) {
    const isInner = (at: number) => site.steps.every((step) => grid.tiles[at + step] === ROOM) && !site.taken.has(at);
    const squares = depth === "dry" ? [] : depth === "pool" ? poolIn(site, space as Room) : space.squares;
    const isDeep = depth === "deep" && !space.squares.some(isInner) ? () => true : isInner;
    for (const at of squares) if (site.isNew(at)) grid.water[at] = depth === "deep" && isDeep(at) ? DEEP : SHALLOW;
  }
}

/** Under half of a room, about its middle. */
function poolIn(site: Site, { squares, middle }: Room): number[] {
  const reach = (at: number) => {
    const { x, y } = site.cell(at);
    return (x - middle.x) * (x - middle.x) + (y - middle.y) * (y - middle.y);
  };
  const order = ranked(squares, reach);
  const edge = reach(order[Math.floor(squares.length * 0.4)]);
  const pool = order.filter((at) => reach(at) < edge);
  return pool.length ? pool : order.slice(0, 1);
}

function hangDoors(site: Site): void {
  const { brief, random, grid } = site;
  const { theme, recipe } = brief;
  const doorways = site.rooms.flatMap((room) =>
    room.neighbours.flatMap(({ squares }) => {
      const isDoorway = (at: number) =>
        grid.tiles[at] === HALL &&
        site.isNew(at) &&
        isThroat(site, at) &&
        site.steps.some((step) => grid.tiles[at + step] === ROOM && room.squares.includes(at + step));
      const at = [squares[0], squares[squares.length - 1]].find(isDoorway);
      return at === undefined ? [] : [{ room, at, squares }];
    }),
  );
  const lists = ({ part }: Room, list: "has" | "without") => part.wish?.[list]?.some(({ kind }) => kind === "door");
  const isNatural = ({ part }: Room) => part.shapes.length === 1 && part.shapes[0] === "cave";
  let missing =
    howMany(recipe.doors, doorways.length * theme.doors * 0.55, random) -
    countOf(site.things, ({ kind }) => kind === "door");
  for (const { room, at, squares } of ranked(
    doorways,
    ({ room }) => random.share() + (isNatural(room) ? 1 : 0) - (room.part.row ? 1 : 0),
  )) {
    const isCrowded = site.taken.has(at) || (squares.length < 5 && squares.some((one) => site.taken.has(one)));
    const isWanted = lists(room, "has") || (missing > 0 && !forbids(recipe.doors));
    if (isCrowded || !isWanted || lists(room, "without")) continue;
    // The goal can be seen through an arch.
    const style = site.goal.neighbours.some((hall) => hall.squares === squares)
      ? "arch"
      : random.pick(theme.doorStyles);
    site.put(at, { kind: "door", style: style === "plain" ? undefined : style });
    missing--;
  }
}
