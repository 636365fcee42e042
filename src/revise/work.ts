import { newFindings } from "../checks/fixes/mend";
import { type Finding, findingsOf } from "../checks/rules";
import { inBox } from "../floors/boxes";
import { capital } from "../floors/capital";
import { editSheet } from "../floors/edit-dungeon";
import { regionsOf, terrainOf } from "../floors/flood";
import { gridOf, ROCK } from "../floors/grid";
import { InputError } from "../floors/limits";
import { memo } from "../floors/memo";
import { type Dungeon, type Sheet, type Square, sameSquare, sheetAt, type Thing } from "../floors/model";
import { secretWantedBy, thingsWhere } from "../floors/partners";
import type { Room } from "../floors/rooms";
import { sameValue } from "../floors/same-value";
import { kindName } from "../floors/things";
import { giveUids } from "../floors/uids";
import { secretsFrom } from "../floors/walk/locks";
import { Random } from "../generate/random";
import { cheapest, countOf } from "../generate/rank";
import type { Palette } from "../palette/model";
import { FloorView } from "./floor-view";
import { nameOn, without } from "./housing";
import type { Where } from "./operation";
import { boxOfSide, furthest, hallBetween, roomsCalled, roomsOnSide } from "./places";

/** Why an operation cannot be done, as a sentence. */
export class Refusal extends Error {}

export const noSuchFloor = (level: number, { floors }: Dungeon): string =>
  `There is no floor ${level}: the dungeon has ${floors.length}.`;

export interface Question {
  /** The words that fit several, and the key of the answer. */
  readonly name: string;
  readonly level: number;
  readonly options: readonly { readonly label: string; readonly at: Square }[];
}

export class Asking extends Error {
  constructor(readonly question: Question) {
    super(`Which ${question.name}?`);
  }
}

export interface Settings {
  readonly palette: Palette;
  /** Each gives another way to do the same. */
  readonly seed: number;
  /** What "this" and "here" mean, on the floor that is being revised. */
  readonly selection?: readonly Square[];
  /** The name of the room that the last revision was about, which "it" may still mean. */
  readonly previous?: string;
  /** The square of the chosen option, by the name in its question. */
  readonly answers?: Readonly<Record<string, Square>>;
}

/**
 * Ways to make a change, the best first: the floor in hand, or a `whole` dungeon. A gap is a way that came to nothing,
 * and the ways in `otherwise` count only if the one before them does harm.
 */
export type Alternatives = Iterable<
  Sheet | { readonly whole: Dungeon } | { readonly otherwise: Alternatives } | undefined
>;

/** How many seeds in a row give different ways, and how many ways are held to the rules before giving up. */
export const WAYS = 6;
const MOST_CHECKED = 24;

const piecesOf = (sheet: Sheet) => regionsOf(terrainOf(gridOf(sheet))).count;

const everyFinding = memo((dungeon: Dungeon) =>
  memo((palette: Palette) => dungeon.floors.flatMap((_, index) => findingsOf(dungeon, index + 1, palette))),
);

/** What a change would break. A fault that has only moved with its room is not new, unless it stops the party. */
function harmOf(before: Dungeon, after: Dungeon, level: number, palette: Palette): string | undefined {
  const now = everyFinding(after)(palette);
  const isMore = (finding: Finding) => {
    const isAlike = (other: Finding) => other.level === finding.level && other.rule === finding.rule;
    return countOf(now, isAlike) > countOf(everyFinding(before)(palette), isAlike);
  };
  const fresh = now.length ? newFindings(before, after, palette) : [];
  const harm = fresh.find((finding) => isMore(finding) || /^H[12348]$/.test(finding.rule)) ?? now.find(isMore);
  if (harm) return `${harm.level === level ? "" : `On floor ${harm.level}: `}${harm.fault.message}`;
  // The rules say nothing of this until a floor has an entrance.
  const isCut = piecesOf(sheetAt(after, level)) > Math.max(1, piecesOf(sheetAt(before, level)));
  return isCut ? "Part of the floor would be cut off." : undefined;
}

/** Takes away the keys, switches and notes of locks that are gone. */
function withoutSpareKeys(before: Dungeon, after: Dungeon): Dungeon {
  const [then, now] = [before, after].map(
    (version) => new Set(thingsWhere(version, secretWantedBy).map(({ thing }) => secretWantedBy(thing))),
  );
  const isSpare = (thing: Thing) =>
    ["key", "switch", "note"].includes(thing.kind) &&
    secretsFrom(thing).some((secret) => then.has(secret)) &&
    !secretsFrom(thing).some((secret) => now.has(secret));
  return thingsWhere(after, isSpare).reduce(
    (dungeon, { level, thing }) => editSheet(dungeon, level, (sheet) => without(sheet, [thing])),
    after,
  );
}

/** A room that can be found again after it has been changed, moved or renamed. */
interface Mark {
  readonly level: number;
  readonly label: unknown;
  squares: readonly Square[];
}

/** A revision under way. Every change goes through `choose`, which lets none in that breaks a rule. */
export class Work {
  view: FloorView;
  readonly random: Random;
  /** What is worth saying that a comparison of the floors would not show. */
  readonly notes: string[] = [];
  /** The pairs of rooms that were joined on request. */
  readonly joined: Mark[][] = [];
  private readonly named = new Map<string, Mark[]>();
  private readonly selectsWholeRooms: boolean;
  private readonly marks: Mark[] = [];

  constructor(
    dungeon: Dungeon,
    readonly ownLevel: number,
    readonly settings: Settings,
  ) {
    this.view = new FloorView(dungeon, ownLevel, settings.palette);
    this.random = new Random(settings.seed);
    const selected = new Set(this.selected());
    const rooms = new Set([...selected].map(this.view.roomAt));
    this.selectsWholeRooms = [...rooms].every((room) => !room || room.squares.every((at) => selected.has(at)));
  }

  turnTo(level: number, dungeon = this.view.dungeon): void {
    if (level !== this.view.level || dungeon !== this.view.dungeon)
      this.view = new FloorView(dungeon, level, this.settings.palette);
  }

  /** Takes the seed's choice among the options that do no harm, or refuses with `whyNot` and the first harm. */
  choose(options: Alternatives, whyNot: string, way = (this.settings.seed + WAYS - 1) % WAYS): void {
    const { dungeon, level, palette } = this.view;
    const sound: Dungeon[] = [];
    const harms: string[] = [];
    const weigh = (some: Alternatives) => {
      let harm: string | undefined;
      for (const option of some) {
        if (option && ("tiles" in option || "whole" in option)) {
          const changed = withoutSpareKeys(dungeon, "tiles" in option ? this.view.with(option) : option.whole);
          harm = changed === dungeon ? undefined : harmOf(dungeon, changed, level, palette);
          if (harm) harms.push(harm);
          else if (!sound.some((other) => sameValue(sheetAt(other, level), sheetAt(changed, level))))
            sound.push(changed);
        } else if (option && harm) weigh(option.otherwise);
        if (sound.length > way || harms.length >= MOST_CHECKED) return;
      }
    };
    weigh(options);
    if (!sound.length)
      throw new Refusal(harms.length ? `${whyNot} without breaking a rule. ${harms[0]}` : `${whyNot}.`);
    this.turnTo(level, giveUids(sound[way % sound.length], this.settings.seed, dungeon));
  }

  /** For options that the seed has made already. */
  first(options: Alternatives, whyNot: string): void {
    this.choose(options, whyNot, 0);
  }

  /** Gives the refusal of work that cannot be done, and undoes what it had begun. */
  tries(work: () => void): Refusal | undefined {
    const { view } = this;
    try {
      work();
      return undefined;
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof InputError)) throw error;
      this.view = view;
      return new Refusal(error.message);
    }
  }

  /** The one of several that the designer means. */
  one<Item>(name: string, items: readonly Item[], option: (item: Item) => Question["options"][number]): Item {
    if (items.length === 1) return items[0];
    const { answers = {}, selection = [] } = this.settings;
    const answer = Object.hasOwn(answers, name) ? answers[name] : undefined;
    const isSelected = (item: Item) =>
      this.view.level === this.ownLevel && this.selected().includes(this.view.indexOf(option(item).at));
    const meant = answer
      ? items.filter((item) => sameSquare(option(item).at, answer))
      : selection.length
        ? items.filter(isSelected)
        : [];
    if (meant.length === 1) return meant[0];
    const options = items.map(option).sort((a, b) => a.label.localeCompare(b.label, "en", { numeric: true }));
    throw new Asking({ name, level: this.view.level, options });
  }

  thing(name: string, things: readonly Thing[]): Thing {
    const { view } = this;
    return this.one(name, things, (thing) => {
      const room = view.roomNear(thing);
      const label = `${capital(nameOn(thing) ?? kindName(thing))}${room ? ` in ${view.nameOf(room)}` : ""}`;
      return { label, at: { x: thing.x, y: thing.y } };
    });
  }

  mark(room: Room): Mark {
    const { view } = this;
    const mark = { level: view.level, label: view.labelOf(room)?.uid, squares: [...room.squares].map(view.squareAt) };
    this.marks.push(mark);
    return mark;
  }

  roomOf(mark: Mark): Room | undefined {
    const { view } = this;
    if (mark.label !== undefined) return view.rooms.find((room) => view.labelOf(room)?.uid === mark.label);
    const over = mark.squares.map(view.roomOf);
    return cheapest(new Set(over), (room) => (room ? -countOf(over, (other) => other === room) : Infinity));
  }

  /** A square of each room of each pair in `joined` that a floor still has. */
  joinedOn(level: number): Square[][] {
    this.turnTo(level);
    return this.joined
      .map((pair) => pair.flatMap((mark) => (mark.level === level && this.roomOf(mark)) || []))
      .flatMap((rooms) => (rooms.length === 2 ? [rooms.map(this.view.middleOf)] : []));
  }

  /** Tells the marks of a room with no label where it has gone. */
  followMove(from: readonly Square[], to: readonly Square[]): void {
    for (const mark of this.marks)
      if (mark.level === this.view.level && sameSquare(mark.squares[0], from[0])) mark.squares = to;
  }

  /** The open squares of the selection. One square of a room stands for all of it. */
  private selected(): number[] {
    const { view } = this;
    const squares = (this.view.level === this.ownLevel && this.settings.selection?.map(view.indexOf)) || [];
    const whole = squares.length === 1 ? view.partAt(squares[0])?.squares : undefined;
    return [...(whole ?? squares)].filter((at) => view.grid.tiles[at] !== ROCK);
  }

  get hasSelection(): boolean {
    return this.selected().length > 0;
  }

  private find(where: Where): Room[] {
    const { view } = this;
    switch (where.is) {
      case "floor":
        return [...view.rooms];
      case "side":
        return roomsOnSide(view, where.side);
      case "square":
        return [view.roomOf(where.at) ?? []].flat();
      case "hall":
        return [];
      case "selection": {
        if (!this.hasSelection) throw new Refusal("Nothing is selected: name a room, or select one first.");
        const over = this.selected().map(view.roomAt);
        const touched = view.rooms.filter((room) => over.includes(room));
        const mostly = touched.filter((room) => 2 * countOf(over, (other) => other === room) >= room.squares.length);
        return mostly.length ? mostly : touched;
      }
      case "room": {
        const { name, side, all } = where;
        const rooms = roomsCalled(view, name);
        if (!rooms.length) throw new Refusal(this.noSuch(name));
        if (all) return side ? roomsOnSide(view, side, rooms) : rooms;
        return side ? furthest(view, rooms, side) : [this.one(name, rooms, this.optionFor)];
      }
    }
  }

  private readonly optionFor = (room: Room) => ({ label: this.view.titleOf(room), at: this.view.middleOf(room) });

  private noSuch(name: string): string {
    const { dungeon, level, palette } = this.view;
    const elsewhere = dungeon.floors.findIndex(
      (_, index) => index + 1 !== level && roomsCalled(new FloorView(dungeon, index + 1, palette), name).length,
    );
    const hint = elsewhere < 0 ? "" : ` Floor ${elsewhere + 1} has one: add “on floor ${elsewhere + 1}”.`;
    return `Floor ${level} has no “${name}”.${hint}`;
  }

  private keyOf(where: Where): string {
    return JSON.stringify([this.view.level, where]);
  }

  /** Words that were used earlier in the revision mean the same rooms, even if those have since been renamed. */
  known(where: Where): Room[] {
    return this.named.get(this.keyOf(where))?.flatMap((mark) => this.roomOf(mark) ?? []) ?? [];
  }

  remember(where: Where, marks: Mark[]): void {
    this.named.set(this.keyOf(where), marks);
  }

  rooms(where: Where): Room[] {
    const known = this.known(where);
    if (known.length) return known;
    const found = this.find(where);
    if (where.is === "room" || where.is === "selection")
      this.remember(
        where,
        found.map((room) => this.mark(room)),
      );
    return found;
  }

  room(where: Where): Room {
    const rooms = this.rooms(where);
    if (!rooms.length) throw new Refusal("That is not a room.");
    if (where.is === "side") return furthest(this.view, rooms, where.side)[0];
    return this.one(where.is === "room" ? where.name : "room", rooms, this.optionFor);
  }

  /** Of several rooms, one that is refused is left as it is, with a note. */
  eachRoom(where: Where, change: (room: Room) => void): void {
    const marks = this.rooms(where).map((room) => this.mark(room));
    if (!marks.length)
      throw new Refusal(where.is === "floor" ? `Floor ${this.view.level} has no rooms.` : "That is not a room.");
    const refusals = marks.flatMap((mark) => {
      const room = this.roomOf(mark);
      return (room && this.tries(() => change(room))) ?? [];
    });
    if (refusals.length === marks.length) throw refusals[0];
    this.notes.push(...refusals.map(({ message }) => capital(message)));
  }

  /** The open squares that are meant, with the halls of a side, a selection or the floor. */
  squares(where: Where): number[] {
    const { view } = this;
    if (where.is === "hall" && where.to.is === "floor") return view.links.flatMap(({ squares }) => [...squares]);
    if (where.is === "hall") return hallBetween(view, this.room(where.to), where.from && this.room(where.from));
    const inRooms = this.rooms(where).flatMap(({ squares }) => [...squares]);
    const halls = view.links.flatMap(({ squares }) => [...squares]);
    if (where.is === "floor") return [...inRooms, ...halls];
    if (where.is === "selection") {
      // A selected room is still meant after it has been given other squares.
      const over = this.selected();
      return this.selectsWholeRooms ? [...inRooms, ...over.filter((at) => !view.roomAt(at))] : over;
    }
    const side = where.is === "side" && boxOfSide(view, where.side);
    return side ? [...inRooms, ...halls.filter((at) => inBox(side, view.squareAt(at)))] : inRooms;
  }
}
