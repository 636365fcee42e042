import type { Stamp } from "../../../floors/area/stamp";
import { isRecord, readJson } from "../../../floors/file/json";
import { dungeonFromJson } from "../../../floors/file/read";
import { sheetAt } from "../../../floors/model";
import { keep, kept } from "../../state/device-storage";
import { attempt } from "../../state/notices";

const KEY = "undercroft.stamps";

/** Read afresh each time, because another tab or a restored backup may have added some. */
const stored = (): Record<string, unknown>[] => [readJson(kept(KEY) ?? "[]")].flat().filter(isRecord);

const isSquare = (value: unknown) => isRecord(value) && Number.isInteger(value.x) && Number.isInteger(value.y);

/** A damaged stamp is reported and left out, and stays stored. */
export function readStamps(): Stamp[] {
  const stamps: Stamp[] = [];
  attempt(() => {
    for (const { id, name, sheet, doorways } of stored()) {
      attempt(() => {
        const read = dungeonFromJson({ id, name, sheet });
        const marked = Array.isArray(doorways) ? doorways.filter(isSquare) : [];
        stamps.push({ id: read.id, name: read.name, sheet: sheetAt(read, 1), doorways: marked });
      });
    }
  });
  return stamps;
}

const store = (stamps: readonly unknown[]) =>
  keep(KEY, JSON.stringify(stamps), "This browser has no room to keep the stamp. Delete another first.");

export const addStamp = (stamp: Stamp): void => store([stamp, ...stored()]);

export const removeStamp = (id: string): void => store(stored().filter((stamp) => stamp.id !== id));
