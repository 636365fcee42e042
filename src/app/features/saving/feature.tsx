import { dismiss, notify } from "../../state/notices";
import type { Feature } from "../feature";
import { showQuestion, showSync } from "../sync/open";
import { startSession } from "./session";
import { database, openEntry, type SavingState, useSaving } from "./state";
import { StatusButton } from "./status";

/** Long enough to be out of the way of the first strokes. */
const THIN_AFTER_MS = 20_000;

const rivalOf = (state: SavingState | undefined) => state && openEntry(state)?.rivals[0]?.revision;

/** What needs the user is said in words as well as by the status button. */
function announce(now: SavingState, before?: SavingState): void {
  if (now.failure !== before?.failure) {
    dismiss("unsaved");
    const action = { label: "Rescue", run: showSync };
    if (now.failure) notify(`Not saved. ${now.failure}`, { id: "unsaved", tone: "error", action });
  }
  if (now.key !== before?.key) dismiss("received");
  if (!rivalOf(now) && rivalOf(before)) dismiss("question");
  if (rivalOf(now) && !rivalOf(before)) {
    const action = { label: "Compare", run: showQuestion };
    notify("This dungeon has two versions. Both are kept.", { id: "question", stays: true, action });
  }
}

export default {
  prepare: startSession,
  start() {
    announce(useSaving.getState());
    useSaving.subscribe(announce);
    // If it fails nothing is lost, and the next start tries again.
    const thin = async () => (await import("../../../sync/thin")).thinLibrary(database);
    setTimeout(() => thin().catch(() => {}), THIN_AFTER_MS);
  },
  controls: [{ slot: "status", order: 10, Component: StatusButton }],
} satisfies Feature;
