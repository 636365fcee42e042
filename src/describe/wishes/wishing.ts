/** What turning a scene into claims works with, and the ways of making one. */

import type { Count, Range, Recipe, RoomWish } from "../../generate/recipe";
import type { Palette } from "../../palette/model";
import { type Fact, fieldFacts } from "../facts";
import type { Adjective, Phrase } from "../grammar/phrase";
import type { Discourse } from "../grammar/scene";
import type { Effect } from "../lexicon/meaning";
import { claimCues } from "../odds/claim-cues";
import { neededIn } from "../odds/needed";
import type { Odds } from "../odds/odds";
import { surveyOf } from "../odds/survey";
import type { Term } from "../words/term";
import { Claims, FIRM, HINT, VAGUE, type Weight } from "./claims";
import { type Room, Rooms } from "./identity";
import { type Places, placesIn } from "./room-or-floor";
import { type Storeys, storeysIn } from "./storeys";
import { fillInFloors, spreadRooms } from "./tower";
import { Whereabouts } from "./whereabouts";

/** A recipe's range has two ends, so "at least 20" is 20 to 25. */
export function closed([least, most]: Range): Count {
  const top = most === Infinity ? Math.max(least + 2, Math.ceil(least * 1.25)) : most;
  return least === top ? least : [least, top];
}

export function effectOf({ quality, negated, degree }: Adjective): Effect | undefined {
  return negated ? quality.not : (degree && quality[degree]) || quality;
}

/** How many characters after "actually" a wish still counts as a correction. */
const AMENDING_REACH = 30;

export class Wishing {
  readonly claims = new Claims();
  /** Words that need no chip, such as "dungeon" and "nice". */
  readonly understood = new Set<Term>();
  /** The words that say which floor is meant. They are read if anything is claimed of it. */
  readonly numberings: [storey: Phrase, terms: readonly Term[]][] = [];
  /** The rooms of the start, the goal and others that can be spoken of again. */
  readonly homes = new Map<string, Room | undefined>();
  readonly where: Whereabouts;
  readonly places: Places;
  readonly rooms: Rooms;
  readonly storeys: Storeys;
  private readonly corrections: readonly number[];

  constructor(
    readonly scene: Discourse,
    readonly text: string,
    readonly palette: Palette,
    readonly level: number,
    isOneRoom: boolean,
    private readonly odds: Odds,
  ) {
    const where = new Whereabouts(scene);
    this.where = where;
    this.places = placesIn(scene, odds, isOneRoom);
    this.rooms = new Rooms(scene, this.places.rooms, where, text, odds);
    // "Level 3: a forge" and "stairs lead down to level 3" do not ask for three floors.
    const floors = [...this.places.floors];
    const isAsked = (storey: Phrase, value: number) =>
      this.chanceOf({ field: "floors", value }, [], [storey], HINT) > Math.max(0.5, neededIn(scene).claim);
    this.storeys = storeysIn(floors, isAsked, level, this.places.rooms.size);
    fillInFloors(this.rooms.all, scene, this.storeys);
    this.rooms.keepTogether();
    if (this.storeys.ofTower > 1) spreadRooms(this.rooms.all, where, this.storeys.ofTower);
    this.corrections = scene.phrases
      .flatMap(({ role, terms, at }) =>
        role === "instead" || (role === "except" && scene.phrases[at - 1].negated) ? terms[0].end : [],
      )
      .slice(0, 50);
  }

  understand(terms: readonly Term[]): void {
    for (const term of terms) this.understood.add(term);
  }

  amends(terms: readonly Term[]): boolean {
    const start = terms.at(-1)?.start ?? -1;
    return this.corrections.some((end) => start >= end && start - end < AMENDING_REACH);
  }

  private chanceOf(fact: Fact, terms: readonly Term[], subjects: readonly Phrase[], weight: Weight): number {
    return this.odds("meant", claimCues(this.scene, fact, terms, subjects).add(`weight ${weight}`), fact);
  }

  /** Claims each field that was likely meant, and says whether any was. The words of the rest are left to be ideas. */
  private claim(
    fields: object,
    about: Pick<Fact, "level" | "room">,
    terms: readonly Term[],
    weight: Weight,
    subjects: readonly Phrase[],
  ): boolean {
    const { claim, inStory, sure } = neededIn(this.scene);
    const least = (surveyOf(this.scene).owners.get(terms[0]) ?? subjects[0])?.isInStory ? inStory : claim;
    // What follows from another claim has no words of its own, and a room that is mentioned has been weighed already.
    const isSettled = ({ room, field }: Fact) =>
      room === undefined
        ? !terms.length && !subjects.length
        : !terms.length ||
          (field === "name" && subjects.length > 0) ||
          (field === "count" && terms.some(({ range }) => range));
    const meant = fieldFacts(fields, about).filter((fact) => {
      const chance = isSettled(fact) ? 1 : this.chanceOf(fact, terms, subjects, weight);
      // Listed, not spread: V8 gives a spread that gains fields a new shape each time, which slows all that reads it.
      const { level, room, field, value } = fact;
      const held = chance < sure ? HINT : weight;
      if (chance > least)
        this.claims.add({ level, room, field, value, terms, weight: held, amends: this.amends(terms) });
      return chance > least;
    });
    return meant.length > 0;
  }

  room(room: Room, fields: Partial<RoomWish> | undefined, terms: readonly Term[], weight: Weight = FIRM): boolean {
    return this.storeys
      .levelsOf(room.ordinal)
      .map((level) => this.claim(fields ?? {}, { level, room: room.name }, terms, weight, room.mentions))
      .includes(true);
  }

  /** Of the floor that a mention is on. */
  floor(
    mention: Phrase | undefined,
    recipe: Recipe | undefined,
    terms: readonly Term[],
    weight: Weight = FIRM,
  ): boolean {
    const { floors, stack, joined_by, ...fields } = recipe ?? {};
    const ordinal = this.where.ordinalOf(mention);
    const claim = (some: Recipe, level?: number) =>
      this.claim(some, { level }, terms, weight, mention ? [mention] : []);
    const levels = this.storeys.levelsOf(ordinal === "every" ? undefined : ordinal);
    return [claim({ floors, stack, joined_by }), ...levels.map((level) => claim(fields, level))].includes(true);
  }

  describeRoom(room: Room, adjective: Adjective): void {
    const { quality, terms, isOnly, negated } = adjective;
    this.room(room, effectOf(adjective)?.room, terms, quality.soft ? HINT : FIRM);
    if (isOnly && !negated) this.floor(undefined, quality.not?.floor, [], HINT);
  }

  describeFloor(mention: Phrase | undefined, adjective: Adjective): void {
    const { quality, terms } = adjective;
    const fields = effectOf(adjective)?.floor;
    // "Small" gives way to "12 rooms".
    this.floor(
      mention,
      fields,
      terms,
      quality.soft || (fields?.rooms && adjective.negated) ? HINT : fields?.rooms ? VAGUE : FIRM,
    );
  }
}
