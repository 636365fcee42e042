import { counted } from "../../floors/counted";
import { idFromName } from "../../floors/edit-dungeon";
import { isRecord, newerFormat, readJson } from "../../floors/file/json";
import { dungeonFromJson, refuseLongList } from "../../floors/file/read";
import { FORMAT, InputError } from "../../floors/limits";
import type { Dungeon } from "../../floors/model";
import { openSquaresIn } from "../open-squares";
import type { ImportedFloor } from "./site";

export interface Imported {
  /** The tool that wrote the file. */
  readonly source: "Undercroft" | "One Page Dungeon" | "donjon";
  readonly dungeon: Dungeon;
  /** What was changed or left out on the way in. */
  readonly report: readonly string[];
}

/** Reads a file of any format that we know, told apart by what it holds. */
export async function importFile(source: Uint8Array | string): Promise<Imported> {
  if (typeof source !== "string") refuseMistaken(source);
  const json = readJson(source, refuseLongList);
  if (isRecord(json) && !("sheet" in json) && !newerFormat(json, FORMAT)) {
    if ("rects" in json) return asDungeon("One Page Dungeon", (await import("./watabou")).readWatabou(json));
    if ("cells" in json) return asDungeon("donjon", (await import("./donjon")).readDonjon(json));
    throw new InputError(
      'The file is not a dungeon: at its top level it has no "sheet" (Undercroft), "rects" (One Page Dungeon) or "cells" (donjon).',
    );
  }
  return { source: "Undercroft", dungeon: dungeonFromJson(json), report: [] };
}

/** Files that people pick by mistake, by how they start. */
const MISTAKEN = [
  ["PK\x03\x04", 'a zip. Unpack it first or, if it is a back-up, restore it from "Sync and back-up" in the app'],
  ["\x89PNG", "a picture. Export the map as JSON instead"],
  ["%PDF", "a PDF. Export the map as JSON instead"],
];

function refuseMistaken(bytes: Uint8Array): void {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  for (const [mark, advice] of MISTAKEN) if (start === mark) throw new InputError(`The file is ${advice}.`);
}

function asDungeon(source: Imported["source"], { name = `${source} map`, sheet, report }: ImportedFloor): Imported {
  const id = idFromName(name);
  const needsSiteKey = sheet.things.some(({ lock }) => lock && !lock.name);
  const site_key = needsSiteKey ? { id: `${id}_site_key`, name: "Site Key" } : undefined;
  return { source, dungeon: { id, name, site_key, floors: [{ sheet }] }, report };
}

/** One line on what came in. */
export function summaryOf({ floors }: Dungeon): string {
  const things = floors.flatMap((floor) => floor.sheet.things);
  const squares = floors.reduce((sum, { sheet }) => sum + openSquaresIn(sheet), 0);
  const tally = (kind: string, word = kind) => {
    const count = things.filter((thing) => thing.kind === kind).length;
    return count ? [counted(count, word)] : [];
  };
  return [
    counted(floors.length, "floor"),
    counted(squares, "open square"),
    ...tally("door"),
    ...tally("panel", "secret door"),
    ...tally("key"),
    ...tally("trap"),
    ...tally("note"),
  ].join(", ");
}
