/** What "it", "there" and "them" stand for, as the clauses of a revision are read in turn. */

import { recipeOf } from "../../describe/facts";
import { readDescription } from "../../describe/read";
import { sameValue } from "../../floors/same-value";
import type { RoomWish } from "../../generate/recipe";
import type { Palette } from "../../palette/model";
import { calledNow, type Operation, type Where } from "../operation";
import type { ClauseContext } from "./clause";
import { type Cue, is } from "./cue";

export const isOneRoom = (where?: Where): boolean => where?.is === "room" && !where.all;

const isPlacing = (one: Operation) =>
  one.verb === "put" ||
  (one.verb === "count" && one.way === "more" && !!one.by && /^(?:chests|traps|notes|packs)$/.test(one.of));

/** The "it" of "a ghoul to guard it" is a thing, and no room. */
const isGuarded = (cue: Cue, at: number, cues: readonly Cue[]) =>
  cue.tag === "it" && /^(?:guard|watch)/.test(cues[at - 1]?.words ?? "");

/** After "join it to the vault", these still mean the room and not the new hall. */
const OF_ROOMS = /^(?:light|ceiling|furnish|reshape|rename|move|difficulty|join|part)$/;

function destinationOf(operation: Operation): Where | undefined {
  if (operation.verb === "lock") return operation.keyIn;
  const isMoved = operation.verb === "carry" || operation.verb === "move_key";
  return isMoved && typeof operation.to === "object" ? operation.to : undefined;
}

export class Referents implements ClauseContext {
  last?: Where;
  there?: Where;
  several?: Where[];
  topic?: Where;
  /** The floor that `last` is on. */
  level?: number;
  /** The one room that the clause before changed, unless it took something away. */
  private changed?: Where;

  constructor(
    readonly text: string,
    readonly palette: Palette,
  ) {}

  wishOf(words: string): RoomWish | undefined {
    return recipeOf(readDescription(words, this.palette, { isRoom: true }).facts).wishes?.[0];
  }

  /** For a thing with no place of its own: "drain the vault and add a skeleton". */
  homeFor(operation: Operation, cues: readonly Cue[]): Where | undefined {
    const { where } = operation;
    const isAnywhere = where.is === "selection" ? !cues.some(is("here")) : where === this.last && cues.some(isGuarded);
    return isAnywhere && isPlacing(operation) ? this.changed : undefined;
  }

  placeOf({ verb, where }: Operation): Where {
    return where === this.last && where.is === "hall" && OF_ROOMS.test(verb) ? (where.from ?? where.to) : where;
  }

  /** A clause that was not read may still name a room. */
  mention(room: Where | undefined, isTopic: boolean): void {
    if (room) Object.assign(this, { last: room, there: undefined, changed: undefined });
    this.topic = isTopic ? this.last : undefined;
  }

  follow(operations: readonly Operation[], isRemark: boolean): void {
    const [first] = operations;
    const near = first.verb === "move" && isOneRoom(first.where) && first.near;
    const places = [...operations.map(({ where }) => where), ...(near ? [near] : [])];
    const isOnePlace = first.verb === "add" || places.every((place) => sameValue(place, first.where));
    this.several = isOnePlace ? undefined : places;
    this.level = first.level;
    this.topic = isRemark && first.where.is !== "selection" ? first.where : undefined;

    const told = first.verb === "add" ? first : operations[operations.length - 1];
    this.there = destinationOf(told);
    if (told.verb === "add") this.last = calledNow(told.room.name, told.room.count);
    else if (told.verb === "rename") this.last = calledNow(told.name);
    else if (told.verb === "join") this.last = { is: "hall", from: told.where, to: told.to };
    else if (this.there && told.where.is !== "room") this.last = this.there;
    else if (told.where.is !== "selection") this.last = told.where;

    const room = this.there ?? this.last;
    const isKept = operations.every(({ verb }) => verb !== "remove" && verb !== "take");
    this.changed = isKept && isOnePlace && isOneRoom(room) ? room : undefined;
  }
}
