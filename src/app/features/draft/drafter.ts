/** The drafting worker, kept between drafts so that its code stays warm. */

import { proxy, wrap } from "comlink";
import type { DraftSeeds, Report } from "../../../describe/draft.worker";
import type { Job } from "../../../describe/drafting";

type Listener = (seed: number, report: Report) => void;

function newDrafter() {
  const worker = new Worker(new URL("../../../describe/draft.worker.ts", import.meta.url), { type: "module" });
  // The wrapper lives as long as the worker: once one is collected, comlink tells the worker to stop listening.
  return { worker, draftSeeds: wrap<DraftSeeds>(worker) };
}

let idle: ReturnType<typeof newDrafter> | undefined;

/** Drafts one floor unseen while the designer is still typing, so the first real one is as quick as the rest. */
export function warmUp(job: Omit<Job, "seed">): void {
  if (idle) return;
  idle = newDrafter();
  idle.worker.onerror = () => {
    idle = undefined;
  };
  const ignore = () => {};
  void idle.draftSeeds(job, [1], proxy(ignore));
}

/** Starts on the seeds, and gives a function that stops the work. Nothing is reported after that. */
export function startDrafts(job: Omit<Job, "seed">, seeds: readonly number[], listen: Listener): () => void {
  const drafter = idle ?? newDrafter();
  idle = undefined;
  const waiting = new Set(seeds);
  drafter.worker.onerror = () => {
    for (const seed of waiting) listen(seed, { error: "Drafting could not start. Reload the page and try again." });
  };
  const hear: Listener = (seed, report) => {
    if (!waiting.has(seed)) return;
    if (!("done" in report)) waiting.delete(seed);
    if (!waiting.size) idle = drafter;
    listen(seed, report);
  };
  void drafter.draftSeeds(job, seeds, proxy(hear));
  return () => {
    // A draft never yields, so the only way to stop one is to end its worker.
    if (waiting.size) drafter.worker.terminate();
    waiting.clear();
  };
}
