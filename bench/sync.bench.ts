import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { readDungeon } from "../src/floors/file/read";
import { writeDungeon } from "../src/floors/file/write";
import { mergeDungeons } from "../src/sync/merge/merge";
import { scratchFolder } from "../tests/support/cli";
import { deepWorks } from "../tests/support/dungeons";
import { startServer } from "../tests/support/server";
import { onPhone } from "./browser";
import { medianMs, type Row } from "./measure";
import { furnishedDungeon, stroke } from "./sync-strokes";

/** Each side draws 40 strokes on its own half of every floor. All three come from files, so nothing is shared. */
function mergeMs(floors: number, side: number): number {
  const base = furnishedDungeon(floors, side);
  const sides = [0, side / 2].map((top) => {
    let dungeon = base;
    for (let at = 0; at < 40 * floors; at++) dungeon = stroke(dungeon, 1 + Math.floor(at / 40), at, top, side / 2);
    return dungeon;
  });
  const [from, ours, theirs] = [base, ...sides].map((dungeon) => readDungeon(writeDungeon(dungeon)));
  if (mergeDungeons(from, ours, theirs).conflicts.length) throw new Error("The halves should merge.");
  return medianMs(() => mergeDungeons(from, ours, theirs), 15);
}

async function storageRows(): Promise<Row[]> {
  const entry = fileURLToPath(new URL("sync-strokes.ts", import.meta.url));
  const lib = { entry, name: "strokes", formats: ["iife" as const] };
  const [{ output }] = await build({ configFile: false, logLevel: "silent", build: { write: false, lib } });
  return onPhone(async ({ page }) => {
    const inPage = (call: string) => page.evaluate(`${output[0].code}; strokes.${call}`);
    const size = await inPage("megabytesFor(1000)");
    const [small, large, wide] = await inPage("saveTimes()");
    const note = `${large.toFixed(1)} ms against ${small.toFixed(1)} ms until committed, on floors of 128 by 128`;
    return [
      {
        name: "save a stroke: 16 floors and 1,000 revisions against 1 floor",
        value: large / small,
        unit: "times",
        target: 2,
        note,
      },
      { name: "save a stroke on 512 by 512", value: wide, unit: "ms" },
      { name: "open 16 floors with 1,000 revisions", value: await inPage("openTime()"), unit: "ms" },
      {
        name: "1,000 strokes on 64 by 64",
        value: size.disk,
        unit: "MB",
        target: 5,
        note: `as Chromium counts it; ${size.records.toFixed(2)} MB as JSON`,
      },
    ];
  });
}

/** The slowest of ten trips each way between an open app and the served folder. */
function syncRows(): Promise<Row[]> {
  return onPhone(async (phone) => {
    const ends: (() => unknown)[] = [];
    const onEnd = (end: () => unknown) => ends.unshift(end);
    const directory = scratchFolder(onEnd);
    const path = join(directory, "deep_works.dungeon.json");
    const timed = async (act: () => unknown, arrived: () => unknown) => {
      await act();
      const start = performance.now();
      while (!(await arrived())) await setTimeout(10);
      return performance.now() - start;
    };
    const [inward, outward]: number[][] = [[], []];
    try {
      await phone.open((await startServer(directory, onEnd)).link);
      for (let trip = 0; trip < 10; trip++) {
        const text = writeDungeon({ ...(trip ? readDungeon(readFileSync(path)) : deepWorks()), name: `Trip ${trip}` });
        const title = phone.page.getByRole("heading", { name: `Trip ${trip}` });
        inward.push(
          await timed(
            () => writeFileSync(path, text),
            () => title.isVisible(),
          ),
        );
        const draw = () => phone.drag([2 + 3 * trip, 37], [3 + 3 * trip, 38]);
        outward.push(await timed(draw, () => readFileSync(path, "utf8") !== text));
      }
    } finally {
      for (const end of ends) await end();
    }
    return [
      {
        name: "a changed file reaches the app",
        value: Math.max(...inward),
        unit: "ms",
        target: 2000,
        note: "slowest of 10",
      },
      {
        name: "a stroke reaches the folder",
        value: Math.max(...outward),
        unit: "ms",
        target: 2000,
        note: "slowest of 10",
      },
    ];
  });
}

export default async (): Promise<Row[]> => [
  {
    name: "merge 16 floors of 128 by 128",
    value: mergeMs(16, 128),
    unit: "ms",
    target: 50,
    note: "all changed on both sides",
  },
  { name: "merge 16 floors of 512 by 512", value: mergeMs(16, 512), unit: "ms" },
  ...(await storageRows()),
  ...(await syncRows()),
];
