import type { Dungeon } from "../../../floors/model";
import { markExported } from "../../../sync/library";
import type { Received } from "../../../sync/receive";
import { notify, notifyError } from "../../state/notices";
import { showQuestion } from "../sync/open";
import { currentRevision, explainFailure, flushSaves, libraryChanged, openStored } from "./session";
import { database } from "./state";

const MESSAGES: Partial<Record<Received["outcome"], string>> = {
  same: "That dungeon is here already, with no differences.",
  older: "That is an older copy. The newer one here is open, and the older is in its history.",
  merged: "The file's changes were merged into the dungeon here. History has both versions.",
};

/** Opens a dungeon from outside the app. One with the same id is merged with it or asked about, never replaced. */
export async function receiveDungeon(dungeon: Dungeon): Promise<void> {
  try {
    const [{ receive }] = await Promise.all([import("../../../sync/receive"), flushSaves()]);
    const { outcome, entry } = await receive(database, dungeon, "Imported");
    await openStored(entry.key);
    navigator.storage?.persist?.();
    const message = MESSAGES[outcome];
    if (message) notify(message, { stays: outcome !== "same" });
    if (outcome === "question") showQuestion();
  } catch (error) {
    notifyError(`${dungeon.name} was not opened. ${explainFailure(error)}`);
  }
}

/** Call it when the open dungeon has left as a file. An export works even when saving does not. */
export const noteExported = (): Promise<void> =>
  currentRevision()
    .then(({ key, id }) => markExported(database, key, id))
    .then(libraryChanged)
    .catch(() => {});
