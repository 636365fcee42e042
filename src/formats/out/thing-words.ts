import { canonicalJson } from "../../floors/file/write";
import { type LockMarks, lockLabel } from "../../floors/lock-marks";
import type { Lock, Thing } from "../../floors/model";
import { lockOf } from "../../floors/things";
import { itemOf, kindOf, monsterOf, nameFromId } from "../../palette/lookup";
import type { Field, Palette } from "../../palette/model";

/** A thing as the room key tells it. */
interface Telling {
  readonly title: string;
  readonly facts: readonly string[];
  readonly text?: string;
}

/** These are shown by the map or by the title. */
const UNTOLD = ["kind", "x", "y", "offset", "facing"];

export function tell(thing: Thing, palette: Palette, marks: LockMarks): Telling {
  const kind = kindOf(palette, thing.kind);
  const marked = (label: string) => (marks.has(label) ? `${label} (${marks.get(label)?.letter})` : label);
  const wordsFor = (value: unknown, type: Field["type"] | undefined): string => {
    if (Array.isArray(value)) return tallied(value.map((one) => wordsFor(one, type)));
    if (typeof value !== "string") return canonicalJson(value);
    if (type === "monsters") return monsterOf(palette, value)?.name ?? value;
    if (type === "item" || type === "items") return itemOf(palette, value)?.name ?? value;
    return type === "opens" ? marked(value) : value;
  };
  const [name, text] = [thing.name, thing.text].map((value) => (typeof value === "string" ? value : undefined));
  const facts = Object.entries(thing).flatMap(([field, value]) => {
    if (value === undefined || UNTOLD.includes(field)) return [];
    if ((field === "name" && value === name) || (field === "text" && value === text)) return [];
    if (value === lockOf(thing)) return lockWords(value as Lock, marked);
    const { label = nameFromId(field), type } = kind.fields.find((known) => known.name === field) ?? {};
    return value === true ? label : `${label}: ${value === false ? "no" : wordsFor(value, type)}`;
  });
  const namesItsKind = name?.toLowerCase().includes(kind.name.toLowerCase()) || thing.kind === "note";
  return { title: !name ? kind.name : namesItsKind ? name : `${kind.name}: ${name}`, facts, text };
}

function lockWords(lock: Lock, marked: (label: string) => string): string {
  const label = lockLabel(lock);
  if (!label) return lock.type === "key" && !lock.own_key ? "Locked: site key" : "Locked";
  return `Locked: ${lock.type} ${marked(label)}${(lock.needs ?? 1) > 1 ? `, needs ${lock.needs}` : ""}`;
}

/** "Rat, Rat, Ghoul" as "2 × Rat, Ghoul". */
export function tallied(names: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Array.from(counts, ([name, count]) => (count > 1 ? `${count} × ${name}` : name)).join(", ");
}
