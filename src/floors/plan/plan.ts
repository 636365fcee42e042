import { boxAround, cornersOf } from "../boxes";
import { boxOf } from "../grid";
import { memo } from "../memo";
import { type Box, type Compass, type Dungeon, entranceAt, type Place, type Square, STEPS } from "../model";
import { elevationsOf, tallestOf } from "./heights";
import { placeOf, type Stack, stackOf } from "./stack";

export const SQUARE_METRES = 3;
/** Metres a second of game time. */
export const LIFT_SPEED = 1.5;
/** Metres of earth over the highest ceiling. */
const COVER = 1.6;
/** Metres along for each metre down. */
const RAMP_RUN = 3;

/** Metres in the game's world: x east, y up and z south. */
export type Position = readonly [x: number, y: number, z: number];

export interface PlannedFloor {
  readonly level: number;
  /** Add it to one of this floor's squares to get the square of floor 1's grid that it is over or under. */
  readonly offset: Square;
  /** Metres over floor 1. */
  readonly elevation: number;
  /** Metres under the ground. */
  readonly depth: number;
  /** Its tallest ceiling, in metres. */
  readonly tallest: number;
}

export interface PlannedLift {
  readonly from: Place;
  /** The next floor's entrance. Nothing for the lift that comes out on the ground. */
  readonly to?: Place;
  /** The elevations of its stops at `from` and at the other end. */
  readonly stops: readonly [number, number];
  readonly metres: number;
  readonly seconds: number;
}

/**
 * Where everything stands. With `stack.refusals` the dungeon must not be built, and this is only a sketch in which a
 * floor that cannot be slid stays in line with the one before.
 */
export interface Plan {
  readonly stack: Stack;
  readonly floors: readonly PlannedFloor[];
  readonly lifts: readonly PlannedLift[];
  /** The elevation of the ground. */
  readonly ground: number;
  /** The box that all the sheets cover, in squares of floor 1's grid. */
  readonly extent: Box;
  /** The world position of the middle of floor 1's square 0, 0. */
  readonly origin: Position;
  /** The way in to a stack that goes down. */
  readonly ramp?: { readonly top: Position; readonly foot: Position; readonly facing: Compass };
}

/** Every height is a whole number of tenths; this takes off what floating point adds. */
const tidy = (metres: number): number => Math.round(metres * 1e6) / 1e6 + 0;

export const planOf: (dungeon: Dungeon) => Plan = memo((dungeon) => {
  const stack = stackOf(dungeon);
  const offsets = offsetsOf(stack);
  const slid = stack.layouts.map(({ grid }, index) => ({ grid, offset: offsets[index] }));
  const elevations = elevationsOf(slid, stack.direction);
  const ground = tidy(COVER + Math.max(...slid.map(({ grid }, index) => elevations[index] + tallestOf(grid))));
  const floors = slid.map(({ grid, offset }, index) => ({
    level: index + 1,
    offset,
    elevation: elevations[index],
    depth: tidy(ground - elevations[index]),
    tallest: tallestOf(grid),
  }));
  const corners = dungeon.floors.flatMap(({ sheet }, index) =>
    cornersOf(boxOf(sheet)).map((corner) => slide(corner, offsets[index])),
  );
  const extent = boxAround(corners) ?? { x: 0, y: 0, width: 0, height: 0 };
  const lifts = liftsOf(stack, elevations, ground);
  return { stack, floors, lifts, ground, extent, ...anchor(dungeon, stack, offsets, ground) };
});

/** The world position of the middle of a square, at floor height. */
export function positionOf({ origin, floors }: Plan, place: Place): Position {
  const { offset, elevation } = floors[place.level - 1];
  const { x, y } = slide(place, offset);
  return [tidy(origin[0] + x * SQUARE_METRES), tidy(origin[1] + elevation), tidy(origin[2] + y * SQUARE_METRES)];
}

const slide = (square: Square, by: Square): Square => ({ x: square.x + by.x, y: square.y + by.y });

export function offsetsOf({ ends }: Stack): Square[] {
  const offsets = [{ x: 0, y: 0 }];
  for (let index = 1; index < ends.length; index++) {
    const [{ wayOn }, { entrance }, last] = [ends[index - 1], ends[index], offsets[index - 1]];
    offsets.push(wayOn && entrance ? slide(last, { x: wayOn.x - entrance.x, y: wayOn.y - entrance.y }) : last);
  }
  return offsets;
}

function liftsOf({ joins, ends }: Stack, elevations: readonly number[], ground: number): PlannedLift[] {
  const lift = (from: Place, to?: Place): PlannedLift => {
    const stops = [elevations[from.level - 1], to ? elevations[to.level - 1] : ground] as const;
    const metres = tidy(Math.abs(stops[1] - stops[0]));
    return { from, to, stops, metres, seconds: metres / LIFT_SPEED };
  };
  const lifts = joins.filter((join) => join.kind === "lift").map(({ from, to }) => lift(from, to));
  const wayOut = ends.at(-1)?.wayOn;
  return wayOut ? [...lifts, lift(placeOf(ends.length, wayOut))] : lifts;
}

/** Ties the grids to `entrance_at`, by the top lift or by the ramp. */
function anchor(dungeon: Dungeon, stack: Stack, offsets: Square[], ground: number): Pick<Plan, "origin" | "ramp"> {
  const top = entranceAt(dungeon);
  const under = (square: Square, east = 0, south = 0): Position => [
    tidy(top[0] + east - square.x * SQUARE_METRES),
    tidy(top[1] - ground),
    tidy(top[2] + south - square.y * SQUARE_METRES),
  ];
  const zero = { x: 0, y: 0 };
  const entrance = stack.ends[0].entrance ?? zero;
  if (stack.direction === "up") {
    const wayOut = stack.ends.at(-1)?.wayOn;
    return { origin: under(wayOut ? slide(wayOut, offsets[offsets.length - 1]) : entrance) };
  }
  const facing = dungeon.placed?.facing ?? "north";
  const run = Math.ceil((ground * RAMP_RUN) / SQUARE_METRES) * SQUARE_METRES;
  const [east, south] = [STEPS[facing].x * run, STEPS[facing].y * run];
  return { origin: under(entrance, east, south), ramp: { top, foot: under(zero, east, south), facing } };
}
