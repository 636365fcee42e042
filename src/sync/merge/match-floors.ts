import { floorIdentity } from "../../floors/edit-dungeon";
import type { Floor } from "../../floors/model";
import { sameValue } from "../../floors/same-value";

/** A dungeon's floors in order, each under the name that it has in every version. */
export type FloorsByIdentity = ReadonlyMap<string, Floor>;

const sameTiles = (a: Floor, b: Floor) => a.sheet.tiles.length > 0 && sameValue(a.sheet.tiles, b.sheet.tiles);
const sameName = (a: Floor, b: Floor) => a.name !== undefined && a.name === b.name;

/**
 * A floor is known by its `uid`, or else by its level. Someone who reorders or deletes floors in a text editor
 * leaves no `uid`, so a floor that has the squares or the name of one in `earlier` is taken to be that one.
 */
export function matchFloors(floors: readonly Floor[], earlier: FloorsByIdentity = new Map()): FloorsByIdentity {
  const identities = floors.map((floor) => floor.sheet.uid);
  const claim = (identityOf: (floor: Floor, index: number) => string | undefined) => {
    floors.forEach((floor, index) => {
      if (identities[index] !== undefined) return;
      const identity = identityOf(floor, index);
      if (!identities.includes(identity)) identities[index] = identity;
    });
  };
  for (const alike of [sameTiles, sameName]) {
    claim((floor, index) => {
      const atItsLevel = earlier.get(floorIdentity(floor, index));
      return atItsLevel && alike(floor, atItsLevel) ? floorIdentity(floor, index) : undefined;
    });
    claim((floor) => [...earlier].find(([identity, old]) => !identities.includes(identity) && alike(floor, old))?.[0]);
  }
  claim(floorIdentity);
  return new Map(floors.map((floor, index) => [identities[index] ?? `\0new at ${index}`, floor]));
}

/** Each floor of `after` with the floor of `before` that it comes from, if there is one. */
export function pairFloors(before: readonly Floor[], after: readonly Floor[]): [Floor | undefined, Floor][] {
  const earlier = matchFloors(before);
  return [...matchFloors(after, earlier)].map(([identity, floor]) => [earlier.get(identity), floor]);
}
