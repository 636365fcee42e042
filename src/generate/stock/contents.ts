import { BUDGET } from "../../checks/metrics/contents";
import { THING_FIELDS } from "../../floors/file/schema";
import { itemOf, kindOf, knowsKind } from "../../palette/lookup";
import type { Unplaced } from "../brief";
import type { Room } from "../layout/space";
import { type Spot, spotIn } from "../layout/spots";
import { asksFor, howMany } from "../quantity";
import { ranked } from "../rank";
import type { Content } from "../recipe";
import { chestOf, tierFor } from "./chests";
import { fixtureOf } from "./fixtures";
import { type Stage, welcomes } from "./stage";
import { trapOf, trapSquareIn, trapTypesOf } from "./traps";

/** Kinds that another pass sees to. */
const PLACED_ELSEWHERE = new Set([
  "entrance",
  "exit",
  "lift",
  "stairs",
  "goal",
  "room",
  "door",
  "panel",
  "cracked_wall",
  "window",
  "pack",
  "pin",
]);

/** Puts down the things that were wished for, other than packs. */
export function stockWished(stage: Stage): void {
  const { site } = stage;
  for (const room of site.rooms) {
    // Traps go last, to lie in front of the chests.
    for (const content of ranked(room.part.wish?.has ?? [], ({ kind }) => Number(kind === "trap"))) {
      const present = stage.thingsIn(room, content.kind).filter((thing) => matches(thing, content)).length;
      for (let made = present; made < (content.count ?? 1); made++) place(stage, room, content);
    }
  }
  for (const content of site.brief.recipe.has ?? []) {
    if (content.kind === "trap") continue;
    const present = site.things.filter((thing) => matches(thing, content)).length;
    const suits = ({ part }: Room) => part.type?.fixtures?.includes(content.kind);
    const welcoming = stage.rooms.filter((room) => welcomes(room, content.kind, content.id));
    const rooms = ranked(welcoming, (room) => site.random.share() - (suits(room) ? 2 : 0) - stage.depthOf(room));
    for (let made = present, turn = 0; made < (content.count ?? 1) && turn < rooms.length * 9; turn++) {
      if (place(stage, rooms[turn % rooms.length], content)) made++;
    }
  }
}

/** Whether a thing is what a wish describes. */
export function matches(thing: Unplaced, { kind, id, name, text }: Content): boolean {
  if (thing.kind !== kind || (text !== undefined && thing.text !== text) || (name !== undefined && thing.name !== name))
    return false;
  const ids =
    kind === "pack" ? thing.monsters : kind === "chest" ? thing.items : [kind === "item" ? thing.item : thing.type];
  return id === undefined || (Array.isArray(ids) && ids.includes(id));
}

function place(stage: Stage, room: Room, content: Content): boolean {
  const { site } = stage;
  const { kind, name, text } = content;
  const thing = PLACED_ELSEWHERE.has(kind) ? undefined : thingFor(stage, room, content);
  if (!thing) return false;
  const isFixture = !THING_FIELDS.has(kind);
  const spot: Spot =
    kind === "chest"
      ? "back"
      : kind === "note" || kind === "switch" || kindOf(site.brief.palette, kind).wall
        ? "wall"
        : isFixture
          ? "middle"
          : "anywhere";
  const at = kind === "trap" ? trapSquareIn(stage, room) : spotIn(site, room, spot);
  if (at !== undefined)
    site.put(at, { ...thing, ...(name !== undefined && { name }), ...(text !== undefined && { text }) });
  return at !== undefined;
}

/** Nothing, if the palette lacks it. */
function thingFor(stage: Stage, room: Room, { kind, id, name }: Content): Unplaced | undefined {
  const { brief, random } = stage.site;
  const { palette, theme } = brief;
  const { items } = stage.supplies;
  switch (kind) {
    case "chest":
      return id === undefined || itemOf(palette, id) ? chestOf(stage, room, tierFor(stage, room), id) : undefined;
    case "item": {
      const item =
        id !== undefined ? itemOf(palette, id) : name === undefined && items.length ? random.pick(items) : undefined;
      return item
        ? { kind, name: item.name, item: item.id }
        : id === undefined && name !== undefined
          ? { kind }
          : undefined;
    }
    case "trap": {
      const types = trapTypesOf(stage).filter((type) => type !== "tripwire" && type !== "laser");
      return trapOf(stage, id ?? random.pick(types.length ? types : ["plate"]));
    }
    case "note":
      return noteOf(stage, room);
    case "npc":
      return {
        kind,
        ...(theme.people.find((one) => !stage.site.things.some((thing) => thing.text === one.text)) ??
          random.pick(theme.people)),
      };
    case "key":
    case "switch":
      return { kind, name: kind === "key" ? theme.keyNoun : theme.switchNoun };
    default:
      return knowsKind(palette, kind) ? fixtureOf(kindOf(palette, kind)) : undefined;
  }
}

/** For a room of no known type. */
const STRAY_LINES = [
  "Someone has slept here, and not well.",
  "Turn back, says the wall. Underneath, in another hand: Tried that.",
  "We were five when we passed this way.",
];

function noteOf({ site }: Stage, { part }: Room): Unplaced {
  const lines = [...site.random.shuffled(part.type?.notes ?? []), ...site.random.shuffled(STRAY_LINES)];
  // A line that has just been used is passed over. On a large floor, one from long ago may come round again.
  const recent = site.things.slice(-40);
  return { kind: "note", text: lines.find((line) => !recent.some(({ text }) => text === line)) ?? lines[0] };
}

export function stockNotes(stage: Stage): void {
  const { site } = stage;
  const { notes, npcs } = site.brief.recipe;
  const scatter = (kind: string, count: number) => {
    const rooms = ranked(stage.roomsFor(kind), ({ part }) => site.random.share() + (part.type ? 0 : 1));
    for (let turn = 0, missing = count - stage.count(kind); missing > 0 && turn < rooms.length * 3; turn++) {
      if (place(stage, rooms[turn % rooms.length], { kind })) missing--;
    }
  };
  scatter("note", howMany(notes, site.rooms.length * BUDGET.note, site.random));
  const people = asksFor(npcs)
    ? 1 + site.rooms.length / 15
    : site.brief.recipe.packs === "none"
      ? 0
      : Math.min(1, site.rooms.length / 40);
  scatter("npc", howMany(npcs, people, site.random));
}
