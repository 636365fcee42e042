import { type Survey, surveyOf } from "../../checks/metrics/survey";
import { TALL_CEILING } from "../../floors/grid";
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

  constructor(readonly site: Site) {
    const { brief } = site;
    this.survey = surveyOf(site.stack(), 1);
    this.supplies = suppliesOf(brief);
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

  thingsIn(room: Room, kind: string): Thing[] {
    const { site, survey } = this;
    const own = survey.roomAt(room.squares[0]);
    return site.things.filter((thing) => thing.kind === kind && survey.roomAt(site.indexOf(thing)) === own);
  }

  /** The rooms that would take a thing of this kind: those with none yet, and no wish against it. */
  roomsFor(kind: string): Room[] {
    const { site, survey } = this;
    const holding = new Set<unknown>();
    for (const thing of site.things) if (thing.kind === kind) holding.add(survey.roomAt(site.indexOf(thing)));
    return this.rooms.filter((room) => welcomes(room, kind) && !holding.has(survey.roomAt(room.squares[0])));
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
