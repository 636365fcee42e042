import { sidesOf } from "../../floors/flood";
import { ceilingAt, type Grid, ROCK, squareAt, TALL_CEILING, tileAt } from "../../floors/grid";
import { indexOf, thingsOfKind } from "../../floors/layout";
import { COMPASS, STEPS, type Thing } from "../../floors/model";
import { roomsOf } from "../../floors/rooms";
import { kindName } from "../../floors/things";
import { pointsSideways } from "../../floors/walk/floor-graph";
import { spansOf } from "../../floors/walk/spans";
import { kindOf, monsterOf, needsHeight } from "../../palette/lookup";
import { type Faults, fixOf, type Subject } from "../problem";
import { at } from "../words";
import { strayStairs } from "./stairs";

const TELLS = new Map([
  ["tripwire", "A thread glints at shin height."],
  ["laser", "Dust drifts through a thin red line."],
  ["plate", "One flagstone stands proud of the rest."],
  ["overhead", "Grit trickles from a seam in the ceiling."],
  ["pit", "The floor here sounds hollow."],
]);

export function* unfairTraps({ layout, grid, level }: Subject): Faults {
  const sides = sidesOf(grid);
  for (const trap of thingsOfKind(layout, "trap")) {
    const index = indexOf(layout, trap);
    if (!trap.tell?.trim()) {
      const tell = TELLS.get(trap.type ?? "") ?? "Old scratches mark the floor just here.";
      yield {
        message: `The trap ${at(trap)} has no tell, so nothing warns the party.`,
        squares: [trap],
        fixes: () => [fixOf("Give it a tell", { level, put: [{ ...trap, tell }] })],
      };
    }
    if (!index || !sides.some((side) => grid.tiles[index + side] && grid.tiles[index + 2 * side])) {
      yield {
        message: `The trap ${at(trap)} cannot be seen coming: it needs 2 open squares in a straight line before it.`,
        squares: [trap],
        follows: grid.tiles[index] === ROCK,
      };
    }
  }
}

export function* misfits(subject: Subject): Faults {
  yield* misplacedThings(subject);
  yield* crookedDoors(subject);
  yield* stoopingPacks(subject);
  yield* strayStairs(subject);
}

const openSides = (grid: Grid, { x, y }: Thing) =>
  COMPASS.map((side) => tileAt(grid, x + STEPS[side].x, y + STEPS[side].y) !== ROCK);

function placingFault({ layout, grid, palette }: Subject, thing: Thing): string | undefined {
  const isOpen = grid.tiles[indexOf(layout, thing)] !== ROCK;
  if (thing.kind === "window") {
    const [north, east, south, west] = openSides(grid, thing);
    if (isOpen) return "stands on an open square: it belongs in a wall";
    return (north && south) || (east && west) ? undefined : "needs an open square on each side to look through";
  }
  // A pin asks for something to be built, so rock is where it is most at home.
  if (isOpen || thing.kind === "pin") return undefined;
  return kindOf(palette, thing.kind).wall && openSides(grid, thing).includes(true) ? undefined : "is buried in rock";
}

function* misplacedThings(subject: Subject): Faults {
  for (const thing of subject.things) {
    const fault = placingFault(subject, thing);
    if (!fault) continue;
    const name = thing.kind === "room" ? "room name" : thing.kind === "stairs" ? "staircase" : kindName(thing);
    yield {
      message: `The ${name} ${at(thing)} ${fault}.`,
      squares: [thing],
      fixes: () => [fixOf("Remove it", { level: subject.level, remove: [thing] })],
    };
  }
}

function* crookedDoors({ layout, grid }: Subject): Faults {
  for (const door of thingsOfKind(layout, "door")) {
    const index = indexOf(layout, door);
    const span = spansOf(layout).spanAt.get(index);
    if (grid.tiles[index] === ROCK || (span && !pointsSideways(door, span))) continue;
    const message = span
      ? `The one-way door ${at(door)} points ${door.one_way}, across its passage and not along it.`
      : `The door ${at(door)} does not stand across a passage: it needs a wall at each end and a way through.`;
    yield { message, squares: [door] };
  }
}

function* stoopingPacks({ layout, grid, level, palette }: Subject): Faults {
  for (const pack of thingsOfKind(layout, "pack")) {
    const index = indexOf(layout, pack);
    const ceiling = ceilingAt(grid, index);
    if (grid.tiles[index] === ROCK || ceiling >= TALL_CEILING) continue;
    const monster = pack.monsters?.map((id) => monsterOf(palette, id)).find(needsHeight);
    if (!monster) continue;
    const why = monster.flying ? "flies" : `is ${monster.height} m tall`;
    const low = () => (roomsOf(grid).roomAt(index)?.squares ?? []).filter((one) => ceilingAt(grid, one) < TALL_CEILING);
    const raise = () => ({ squares: Array.from(low(), (one) => squareAt(grid, one)), heights: TALL_CEILING });
    yield {
      message: `The ${monster.name.toLowerCase()} ${at(pack)} ${why}: it needs a ceiling of ${TALL_CEILING} m, and has ${ceiling} m.`,
      squares: [pack],
      fixes: () => (low().length ? [fixOf(`Raise the room to ${TALL_CEILING} m`, { level, paint: raise() })] : []),
    };
  }
}
