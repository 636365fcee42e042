import { problemsOf } from "../../src/checks/rules";
import { stackOf } from "../../src/floors/plan/stack";
import { draft } from "../../src/generate/draft";
import { DEFAULT_PALETTE } from "../../src/palette/default";

export const drafted = (recipe, seed = 1, more = {}) => draft({ recipe, seed, palette: DEFAULT_PALETTE, ...more });

export const sheetDrafted = (recipe, seed = 1, more = {}) => drafted(recipe, seed, more).dungeon.floors[0].sheet;

export const problemsIn = (dungeon, palette = DEFAULT_PALETTE) =>
  dungeon.floors.flatMap((_, at) => problemsOf(stackOf(dungeon), at + 1, palette).map(({ message }) => message));

export const ofKind = (sheet, kind) => sheet.things.filter((thing) => thing.kind === kind);

export const charAt = (sheet, layer, { x, y }) =>
  sheet[layer]?.[y - (sheet.origin?.[1] ?? 0)]?.[x - (sheet.origin?.[0] ?? 0)] ?? (layer === "tiles" ? "#" : ".");

export const keyOf = ({ x, y }) => `${x},${y}`;

const around = ({ x, y }) => [
  { x: x + 1, y },
  { x: x - 1, y },
  { x, y: y + 1 },
  { x, y: y - 1 },
];

/** Reads a sheet's rows with none of the product's code, so that a slip there cannot hide one in the generator. */
export function spread(sheet, from, passes) {
  const seen = new Map(from.map((square) => [keyOf(square), square]));
  for (const square of seen.values()) {
    for (const next of around(square)) {
      const tile = charAt(sheet, "tiles", next);
      if (tile !== "#" && !seen.has(keyOf(next)) && passes(tile, next)) seen.set(keyOf(next), next);
    }
  }
  return seen;
}

export function roomsCalled(sheet, name) {
  const labels = ofKind(sheet, "room").filter((label) => label.name.toLowerCase().includes(name.toLowerCase()));
  const entrance = ofKind(sheet, "entrance")[0] ?? ofKind(sheet, "stairs")[0];
  return labels.map((label) => {
    const own = spread(sheet, [label], (tile) => tile === ".");
    const squares = [...own.values()];
    const share = (test) => squares.filter(test).length / squares.length;
    const mean = (axis) => squares.reduce((sum, square) => sum + square[axis], 0) / squares.length;
    const isCutOff = (passes) => !spread(sheet, [entrance], passes).has(keyOf(label));
    const blockedBy = (test) => {
      const blocked = new Set(sheet.things.filter(test).map(keyOf));
      return (square) => blocked.has(keyOf(square));
    };
    return {
      label,
      squares,
      things: sheet.things.filter((thing) => own.has(keyOf(thing))),
      wet: share((square) => charAt(sheet, "water", square) !== "."),
      tall: share((square) => Number.parseInt(charAt(sheet, "heights", square), 36) >= 6) === 1,
      east: mean("x") + 0.5 - (sheet.origin?.[0] ?? 0) - sheet.tiles[0].length / 2,
      south: mean("y") + 0.5 - (sheet.origin?.[1] ?? 0) - sheet.tiles.length / 2,
      isLocked(type) {
        const isShut = blockedBy(
          ({ kind, lock }) => kind !== "chest" && lock && (type === "any" || lock.type === type),
        );
        return isCutOff((_, square) => !isShut(square));
      },
      isSecret() {
        const isPanel = blockedBy(({ kind }) => kind === "panel");
        return isCutOff((tile, square) => tile !== "c" && !isPanel(square));
      },
      isBehind(other) {
        const front = new Set(other.squares.map(keyOf));
        return isCutOff((_, square) => !front.has(keyOf(square)));
      },
      isBeside(other) {
        const linked = spread(sheet, squares, (tile) => tile !== ".");
        return other.squares.flatMap(around).some((square) => linked.has(keyOf(square)));
      },
    };
  });
}

/** The parts of a room's wish that a sheet does not show. */
export function notShown(sheet, wish) {
  const rooms = roomsCalled(sheet, wish.name);
  const other = (name) => roomsCalled(sheet, name);
  const tests = {
    lock: (room, lock) => (lock === "none" ? !room.isLocked("any") : room.isLocked(lock)),
    secret: (room) => room.isSecret(),
    tall: (room, tall) => room.tall === tall,
    water: (room, water) => (water === "dry" ? room.wet === 0 : room.wet > 0.5),
    side: (room, side) => ({ north: -room.south, south: room.south, east: room.east, west: -room.east })[side] > 0,
    beside: (room, names) => names.every((name) => other(name).some(room.isBeside)),
    behind: (room, name) => other(name).some(room.isBehind),
    key_in: (_, name) =>
      other(name).some(({ things }) => things.some(({ opens, text }) => opens || /\d{4}/.test(text))),
    lair: (room) => room.things.some(({ kind }) => kind === "pack"),
    light: (room, light) => room.label.light === light,
    role: (room, role) => room.things.some(({ kind }) => kind === (role === "start" ? "entrance" : "goal")),
    has: (room, contents) =>
      contents.every(({ kind, id }) =>
        room.things.some((thing) => thing.kind === kind && (!id || JSON.stringify(thing).includes(id))),
      ),
  };
  if (rooms.length !== (wish.count ?? 1)) return [`${wish.name}: count`];
  return Object.keys(tests)
    .filter((field) => wish[field] !== undefined && !rooms.every((room) => tests[field](room, wish[field])))
    .map((field) => `${wish.name}: ${field}`);
}

export const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
