import { ranked } from "../rank";
import { EASTWARD, type Footprint, SOUTHWARD } from "./footprint";
import { CLEAR } from "./ground";
import type { Part } from "./part";
import { footprintFor, type Pull } from "./place";
import type { Site } from "./site";
import { distance, lineFrom, type Mouth, type Space } from "./space";

interface Berth {
  /** The hall square between the corridor and the room. */
  readonly door: number;
  readonly left: number;
  readonly top: number;
  /** How far down the corridor it is. */
  readonly along: number;
}

/** Digs a straight corridor out of the host, with the parts along it as rooms that are all alike. */
export function attachRow(site: Site, parts: readonly Part[], host: Space, pull: Pull): boolean {
  const footprint = footprintFor(site, parts[0]);
  const costOf = (mouth: Mouth) =>
    mouth.flaw + 3 * site.random.share() + distance(site.cell(mouth.at), pull.to) * pull.strength;
  for (const mouth of ranked(site.mouthsOf(host), costOf)) {
    const berths = berthsFrom(site, mouth, footprint, parts.length);
    if (!berths) continue;
    const length = berths[berths.length - 1].along + 1;
    const corridor = site.addHall(lineFrom(mouth.at, site.steps[mouth.way], length));
    corridor.adjoin(host, true);
    berths.forEach(({ door, left, top }, index) => {
      site.linkIn([door], site.addRoom(parts[index], footprint, left, top), corridor);
    });
    return true;
  }
  return false;
}

function berthsFrom(site: Site, { at, way }: Mouth, footprint: Footprint, count: number): Berth[] | undefined {
  const pitch = (way & 1 ? footprint.width : footprint.height) + 1;
  const berths: Berth[] = [];
  if (!site.canTunnel(at, way)) return undefined;
  for (let along = 1, next = (pitch >> 1) + 1; berths.length < count; along++) {
    const square = at + along * site.steps[way];
    if (site.clearance[square] !== CLEAR || along > pitch * count) return undefined;
    if (along < next) continue;
    const before = berths.length;
    for (const turn of [1, 3]) {
      const side = (way + turn) & 3;
      const opening = footprint.openings[(side + 2) & 3].reduce((best, one) => (one.flaw < best.flaw ? one : best));
      const door = square + site.steps[side];
      const { x, y } = site.cell(door);
      const [left, top] = [x - opening.x, y - opening.y];
      const isFlush = opening.x * EASTWARD[side] + opening.y * SOUTHWARD[side] === flush(footprint, side);
      if (berths.length < count && isFlush && site.fits(footprint, left, top)) berths.push({ door, left, top, along });
    }
    if (berths.length > before) next = along + pitch;
  }
  return berths;
}

/** Where an opening lies, measured along `side`, if it is on the edge of the box that faces the corridor. */
const flush = ({ width, height }: Footprint, side: number) => [-height, -1, -1, -width][side];
