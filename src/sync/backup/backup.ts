import { isRecord } from "../../floors/file/json";
import type { Dungeon } from "../../floors/model";
import { reconcile } from "../reconcile";
import type { Database } from "../store/database";
import { type History, withHistory } from "../store/history";
import type { Entry } from "../store/records";
import { type BackedUp, type Backup, readBackup, writeBackup } from "./file";

type Settings = Backup["settings"];

/** Every dungeon with all its history, the bin and the settings, as one file. `entries` is what went into it. */
export async function backUp(database: Database, settings: Settings): Promise<{ bytes: Uint8Array; entries: Entry[] }> {
  const { dungeons, heads } = await withHistory(database, "", async (any) => {
    const dungeons: BackedUp[] = [];
    const heads: Dungeon[] = [];
    for (const entry of await any.entries()) {
      const history = any.of(entry.key);
      dungeons.push({ entry, revisions: await history.revisions(), floors: await history.floors() });
      if (!entry.binned) heads.push(await history.load(entry.head));
    }
    return { dungeons, heads };
  });
  return { bytes: writeBackup({ dungeons, settings }, heads), entries: dungeons.map(({ entry }) => entry) };
}

async function addRecords(history: History, { revisions, floors }: BackedUp): Promise<void> {
  const chains = new Map((await history.floors()).map((floor) => [floor.hash, floor.chain]));
  const stored = new Map((await history.revisions()).map((revision) => [revision.id, revision]));
  const writes: Promise<unknown>[] = [];
  for (const floor of floors.filter(({ hash }) => !chains.has(hash)).sort((a, b) => a.chain - b.chain)) {
    // Its base may be stored here as another patch than it was there.
    const chain = floor.base ? (chains.get(floor.base) as number) + 1 : 0;
    chains.set(floor.hash, chain);
    writes.push(history.putFloor({ ...floor, chain }));
  }
  for (const revision of revisions) {
    const own = Object.entries(stored.get(revision.id) ?? {}).filter(([, value]) => value !== undefined);
    writes.push(history.putRevision({ ...revision, ...Object.fromEntries(own) }));
  }
  await Promise.all(writes);
}

export interface Restored {
  readonly added: number;
  readonly updated: number;
  readonly questions: number;
  readonly settings: Settings;
}

/** Adds a back-up to what is here, all of it or none. A dungeon that is here already is merged, never replaced. */
export async function restoreBackup(database: Database, bytes: Uint8Array): Promise<Restored> {
  const { dungeons, settings } = readBackup(bytes);
  return withHistory(database, "", async (any) => {
    const counts = { added: 0, updated: 0, questions: 0 };
    const own = await any.entries();
    const strangers = own.filter(({ key, binned }) => !binned && !dungeons.some(({ entry }) => entry.key === key));
    for (const dungeon of dungeons) {
      const { key, id, head, rivals, binned } = dungeon.entry;
      const twin = own.find((it) => it.key === key) ?? strangers.find((it) => it.id === id && !binned);
      const history = any.of(twin?.key ?? key);
      await addRecords(history, dungeon);
      if (!twin) {
        await history.putEntry({ ...dungeon.entry, copied: head });
        counts.added++;
        continue;
      }
      let entry = await history.putEntry({ ...(await history.entry()), binned: binned && twin.binned });
      // A question about an older file is for the device that has that file.
      for (const rival of [{ revision: head }, ...rivals.filter((it) => !it.older)]) {
        entry = await reconcile(history, entry, rival);
      }
      if (entry.rivals.length) counts.questions++;
      else if (entry.head !== twin.head || entry.binned !== twin.binned) counts.updated++;
    }
    return { ...counts, settings };
  });
}

function listWithIds(text: string): Record<string, unknown>[] | undefined {
  try {
    const list = JSON.parse(text);
    return Array.isArray(list) && list.every((item) => isRecord(item) && "id" in item) ? list : undefined;
  } catch {
    return undefined;
  }
}

/** A setting after a restore: the device's own if it has one, but a list such as the stamps gains what it lacks. */
export function restoredSetting(own: string | null, backedUp: string): string {
  const [ours, theirs] = [listWithIds(own ?? ""), listWithIds(backedUp)];
  if (!ours || !theirs) return own ?? backedUp;
  return JSON.stringify([...ours, ...theirs.filter(({ id }) => !ours.some((item) => item.id === id))]);
}
