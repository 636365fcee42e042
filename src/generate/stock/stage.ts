import { type Survey, surveyOf } from "../../checks/metrics/survey";
import { TALL_CEILING } from "../../floors/grid";
import { addTo } from "../../floors/lists";
import type { Thing } from "../../floors/model";
import type { Site } from "../layout/site";
import type { Room, Space } from "../layout/space";
import { bans, type Supplies, suppliesOf } from "./supplies";

/** A laid-out floor, and what the stocker needs to know of it. */
export class Stage {
  readonly survey: Survey;
  readonly supplies: Supplies;
  /** The rooms that may be stocked. */
  readonly rooms: readonly Room[];
  private readonly longestWalk: number;
  private readonly roomsByIndex: Room[] = [];

  constructor(readonly site: Site) {
    const { brief } = site;
    this.survey = surveyOf(site.stack(), 1);
    this.supplies = suppliesOf(brief);
    for (const room of site.rooms) this.roomsByIndex[this.survey.roomAt(room.squares[0])?.index ?? 0] = room;
    const { marks, order, size } = this.survey.steps;
    this.longestWalk = marks[order[size - 1]] || 1;
    // A drawn room that the designer has begun to furnish is theirs, unless stocking is all that was asked for.
    const furnished = new Set(
      brief.sheet.things.map((thing) => !STRUCTURE.has(thing.kind) && this.survey.roomAt(site.indexOf(thing))),
    );
    const isOurs = ({ squares: [first], part }: Room) =>
      site.isNew(first)
        ? !part.module?.things.length
        : brief.stockOnly || !(brief.area || furnished.has(this.survey.roomAt(first)));
    this.rooms = site.rooms.filter((room) => isOurs(room) && room.squares.some((at) => site.isInHand(at)));
  }

  /** A square's walk from the entrance over the longest such walk. */
  depthAt(at: number): number {
    return Math.max(0, this.survey.steps.marks[at]) / this.longestWalk;
  }

  depthOf({ squares }: Space): number {
    return this.depthAt(squares[squares.length >> 1]);
  }

  isTall(at: number): boolean {
    return this.site.grid.heights[at] >= TALL_CEILING;
  }

  /** The things of a kind, by the room that they stand in. */
  byRoom(kind: string): Map<Room | undefined, Thing[]> {
    const found = new Map<Room | undefined, Thing[]>();
    for (const thing of this.site.things) {
      if (thing.kind === kind)
        addTo(found, this.roomsByIndex[this.survey.roomAt(this.site.indexOf(thing))?.index ?? -1], thing);
    }
    return found;
  }

  thingsIn(room: Room, kind: string): Thing[] {
    return this.byRoom(kind).get(room) ?? [];
  }

  /** The rooms that would take a thing of this kind: those with none yet, and no wish against it. */
  roomsFor(kind: string): Room[] {
    const holding = this.byRoom(kind);
    return this.rooms.filter((room) => welcomes(room, kind) && !holding.has(room));
  }

  count(kind: string): number {
    let count = 0;
    for (const thing of this.site.things) if (thing.kind === kind) count++;
    return count;
  }
}

const STRUCTURE = new Set(["room", "entrance", "exit", "lift", "stairs", "goal", "door"]);

export const welcomes = ({ part: { wish } }: Room, kind: string, id?: string): boolean =>
  !wish?.empty && !bans(wish?.without, kind, id);
