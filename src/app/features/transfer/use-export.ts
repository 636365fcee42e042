import { proxy, wrap } from "comlink";
import { useEffect, useState } from "react";
import type { ExportRequest } from "../../../formats/out/export";
import type { MakeFile } from "./export.worker";

export interface ExportState {
  /** The share that is done, from 0 to 1. */
  readonly progress?: number;
  readonly file?: File;
  readonly losses?: readonly string[];
  readonly error?: string;
}

/** Makes an export off the main thread. A new request stops the one before, whose file is never offered in its place. */
export function useExport(request: ExportRequest | undefined): ExportState {
  const [state, setState] = useState<ExportState & { request?: ExportRequest }>({});
  useEffect(() => {
    if (!request) return;
    const show = (next: ExportState) => setState({ ...next, request });
    const worker = new Worker(new URL("./export.worker.ts", import.meta.url), { type: "module" });
    worker.onerror = () => show({ error: "The export could not start. Reload the page and try again." });
    // Progress comes by a channel of its own, so the last of it can arrive after the file.
    let isOver = false;
    const onProgress = (progress: number) => isOver || show({ progress });
    const end = (last?: ExportState) => {
      if (last && !isOver) show(last);
      isOver = true;
    };
    wrap<MakeFile>(worker)(request, proxy(onProgress)).then(end, (error: Error) => end({ error: error.message }));
    return () => {
      end();
      worker.terminate();
    };
  }, [request]);
  return state.request === request ? state : {};
}
