import { changedSquares } from "../floors/changes";
import { type Dungeon, EMPTY_SHEET, type Floor } from "../floors/model";
import { sameValue } from "../floors/same-value";
import { pairFloors } from "./merge/match-floors";
import type { Conflict } from "./merge/merge";
import { quoted } from "./merge/values";

function differingFields(ours: object, theirs: object, ignored: readonly string[]): string[] {
  const [a, b] = [new Map(Object.entries(ours)), new Map(Object.entries(theirs))];
  return [...new Set([...a.keys(), ...b.keys()])]
    .filter((name) => !ignored.includes(name) && !sameValue(a.get(name), b.get(name)))
    .map((name) => `The "${name}" is ${quoted(a.get(name))} in mine and ${quoted(b.get(name))} in theirs.`);
}

const DRAWN = ["uid", "revision", "origin", "tiles", "water", "heights", "things", "draft"];

/** Where two whole versions differ, in the shape of a merge's conflicts. */
export function differences(ours: Dungeon, theirs: Dungeon): Conflict[] {
  const paired = pairFloors(ours.floors, theirs.floors);
  const onlyOurs = ours.floors.filter((floor) => !paired.some(([mine]) => mine === floor));
  const pairs: [Floor?, Floor?][] = [...paired, ...onlyOurs.map((floor): [Floor] => [floor])];
  const ofFloors = pairs.flatMap(([mine, other]) => {
    const levels = { ours: mine && ours.floors.indexOf(mine) + 1, theirs: other && theirs.floors.indexOf(other) + 1 };
    const squares = changedSquares(mine?.sheet ?? EMPTY_SHEET, other?.sheet ?? EMPTY_SHEET);
    if (!mine || !other) return { levels, squares, message: `Only ${mine ? "mine" : "theirs"} has this floor.` };
    const messages = [
      ...(squares.length ? [squares.length > 1 ? `${squares.length} squares differ.` : "One square differs."] : []),
      ...(levels.ours === levels.theirs ? [] : [`It is floor ${levels.ours} in mine and ${levels.theirs} in theirs.`]),
      ...differingFields(mine, other, ["sheet"]),
      ...differingFields(mine.sheet, other.sheet, DRAWN),
    ];
    return messages.map((message, at) => ({ levels, message, squares: at ? [] : squares }));
  });
  return [
    ...ofFloors,
    ...differingFields(ours, theirs, ["floors"]).map((message) => ({ levels: {}, squares: [], message })),
  ];
}
