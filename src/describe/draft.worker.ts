import { expose } from "comlink";
import type { Draft } from "../generate/request";
import { draftFromWords, type Job } from "./drafting";

export type Report = { readonly done: number } | { readonly draft: Draft } | { readonly error: string };

const PROGRESS_EVERY_MS = 80;

/** Drafts each seed in turn, and reports each as soon as it is ready. */
function draftSeeds(job: Omit<Job, "seed">, seeds: readonly number[], report: (seed: number, report: Report) => void) {
  for (const seed of seeds) {
    let reportedAt = performance.now();
    const onProgress = (done: number) => {
      if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
      reportedAt = performance.now();
      report(seed, { done });
    };
    try {
      report(seed, { draft: draftFromWords({ ...job, seed, onProgress }) });
    } catch (error) {
      report(seed, { error: (error as Error).message });
    }
  }
}

export type DraftSeeds = typeof draftSeeds;

expose(draftSeeds);
