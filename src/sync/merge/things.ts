import { thingChanges } from "../../floors/changes";
import { canonicalJson } from "../../floors/file/write";
import { addTo } from "../../floors/lists";
import { type Square, sameSquare, squareKey, type Thing } from "../../floors/model";
import { sameValue } from "../../floors/same-value";
import { compareThings, kindName } from "../../floors/things";
import { changedSide, mapVersions, mergeFields, type Referee, type Versions } from "./values";

/** What one side did to the base's things. */
interface Fates {
  /** What each touched thing became: nothing, if it was deleted. */
  readonly became: Map<Thing, Thing | undefined>;
  /** Things that may have moved, or may have been deleted while others like them were added. */
  readonly guessed: Set<Thing>;
  readonly added: Set<Thing>;
}

const withoutSquare = (thing: Thing) => ({ ...thing, x: undefined, y: undefined });
const squareOf = ({ x, y }: Square): Square => ({ x, y });
const named = (thing: Thing) => `the ${kindName(thing)} at (${squareKey(thing)})`;

function groupBy(things: Iterable<Thing>, keyOf: (thing: Thing) => string): Map<string, Thing[]> {
  const groups = new Map<string, Thing[]>();
  for (const thing of things) addTo(groups, keyOf(thing), thing);
  return groups;
}

/** Things have no ids, so a move is a thing that left one square and one like it that came to another. */
function fatesOf(base: readonly Thing[], side: readonly Thing[]): Fates {
  const { removed, added, edited } = thingChanges(base, side);
  const fates: Fates = { became: new Map(edited), guessed: new Set(), added: new Set(added) };
  for (const thing of removed) fates.became.set(thing, undefined);
  if (!removed.length || !added.length) return fates;

  const pairBy = (likeness: (thing: Thing) => string, candidates: readonly Thing[], exact: boolean) => {
    const arrivals = groupBy(fates.added, likeness);
    for (const [key, left] of groupBy(candidates, likeness)) {
      const came = arrivals.get(key) ?? [];
      // Both lists are in reading order, which moving a whole room keeps.
      left.slice(0, came.length).forEach((thing, at) => {
        fates.became.set(thing, came[at]);
        fates.added.delete(came[at]);
        if (!exact || left.length !== came.length) fates.guessed.add(thing);
      });
    }
  };
  pairBy((thing) => canonicalJson(withoutSquare(thing)), removed, true);
  // One that was both moved and edited can still be told by its name, or by being the only one of its kind.
  const kinds = groupBy(base, (thing) => thing.kind);
  const isSole = (thing: Thing) => kinds.get(thing.kind)?.length === 1;
  const distinct = removed.filter((thing) => !fates.became.get(thing) && (thing.name || isSole(thing)));
  pairBy((thing) => canonicalJson([thing.kind, isSole(thing) || thing.name]), distinct, false);
  return fates;
}

function mergeThing(base: Thing, fates: Readonly<Record<"ours" | "theirs", Fates>>, referee: Referee) {
  const fate = ({ became }: Fates) => (became.has(base) ? became.get(base) : base);
  const versions = { base, ours: fate(fates.ours), theirs: fate(fates.theirs) };
  const side = changedSide(versions);
  if (side) return versions[side];

  const { ours, theirs } = versions;
  const refuse = (message: string) => {
    referee.conflict(message, [base, ours ?? base, theirs ?? base].map(squareOf));
    return versions[referee.prefer];
  };
  if (!ours || !theirs) return refuse(`One side deleted ${named(base)} and the other changed it.`);
  const mover = changedSide({ base, ours, theirs }, sameSquare);
  if (!mover) return refuse(`Both sides moved ${named(base)}: to (${squareKey(ours)}) and (${squareKey(theirs)}).`);
  if (!sameSquare(ours, theirs) && fates[mover].guessed.has(base)) {
    return refuse(`One side moved or replaced ${named(base)} and the other changed it.`);
  }
  const square = squareOf(mover === "ours" ? ours : theirs);
  const fields = mergeFields(mapVersions({ base, ours, theirs }, withoutSquare), referee.prefer, (field, values) =>
    referee.conflict(`Both sides changed "${field}" of ${named(base)}: ${values}.`, [square]),
  );
  return { ...fields, ...square } as Thing;
}

export function mergeThings(lists: Versions<readonly Thing[]>, referee: Referee): readonly Thing[] {
  const side = changedSide(lists);
  if (side) return lists[side];
  const fates = { ours: fatesOf(lists.base, lists.ours), theirs: fatesOf(lists.base, lists.theirs) };
  const things = [...fates.ours.added, ...fates.theirs.added];
  for (const thing of lists.base) {
    const touched = fates.ours.became.has(thing) || fates.theirs.became.has(thing);
    const merged = touched ? mergeThing(thing, fates, referee) : thing;
    if (merged) things.push(merged);
  }

  const merged: Thing[] = [];
  let preferred: Set<Thing> | undefined;
  for (const thing of things.sort(compareThings)) {
    const twin = merged.at(-1);
    if (!twin || compareThings(twin, thing) !== 0) merged.push(thing);
    else if (!sameValue(twin, thing)) {
      referee.conflict(`Both sides placed ${named(thing)}, with different fields.`, [squareOf(thing)]);
      preferred ??= new Set(lists[referee.prefer]);
      if (preferred.has(thing)) merged[merged.length - 1] = thing;
    }
  }
  return merged;
}
