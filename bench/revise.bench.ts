import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Dungeon } from "../src/floors/model";
import { importFile } from "../src/formats/import/import";
import { Random } from "../src/generate/random";
import { reviseDungeon } from "../src/index";
import { DEFAULT_PALETTE } from "../src/palette/default";
import { applyOperations } from "../src/revise/revise";
import { donjonMap, imported, watabouMap } from "../tests/formats/samples";
import { caseFor, draftsOfEveryStyle, harmsOf, isDone, TRIALS } from "../tests/revise/trials";
import { median, type Row } from "./measure";

/** Wordings of each trial, from `WORDINGS` if that names a file. `{a}` and `{b}` are rooms, and `{A}` one with no "the". */
const WORDINGS: Record<string, string[]> = JSON.parse(
  readFileSync(process.env.WORDINGS ?? new URL("../tests/revise/unseen.json", import.meta.url), "utf8"),
);
const FLOORS_A_WORDING = 3;

/** The sample maps or, if `PEER_FILES` names a folder of other tools' exports, those. */
async function importedMaps(): Promise<Dungeon[]> {
  const folder = process.env.PEER_FILES;
  const files = folder
    ? readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".json"))
    : [];
  const maps = folder
    ? files.map((file) => importFile(readFileSync(join(folder, file))))
    : [watabouMap(), donjonMap()].map(imported);
  return (await Promise.all(maps)).map(({ dungeon }) => dungeon);
}

function measure(floors: readonly Dungeon[], each: number) {
  const random = new Random(7);
  const called = (name: string) => (/\d$/.test(name) ? name : `the ${name}`).toLowerCase();
  return Object.entries(WORDINGS).flatMap(([kind, wordings]) =>
    wordings.flatMap((wording) => {
      const trial = TRIALS[kind as keyof typeof TRIALS];
      const cases = random
        .shuffled(floors)
        .slice(0, 4 * each)
        .flatMap((dungeon) => {
          const picked = caseFor(trial, dungeon, random);
          return picked ? { dungeon, picked } : [];
        });
      return cases.slice(0, each).map(({ dungeon, picked }) => {
        const { a, b } = picked;
        const words = wording
          .replaceAll("{a}", called(a.name))
          .replaceAll("{b}", called(b.name))
          .replaceAll("{A}", a.name.toLowerCase())
          .replaceAll("{B}", b.name.toLowerCase());
        const start = performance.now();
        const revision = reviseDungeon(dungeon, words);
        const ms = performance.now() - start;
        const isMade = revision.levels.length > 0;
        const done = isMade && isDone(trial, picked, revision.dungeon);
        // The change can be made, so it was the words that failed.
        const asked = () =>
          applyOperations(dungeon, 1, [trial.operation(picked)], { palette: DEFAULT_PALETTE, seed: 1 });
        const isMisread = !done && isDone(trial, picked, asked().dungeon);
        return {
          isMisread,
          kind,
          words,
          revision,
          ms,
          done,
          isWrong: isMade && !done,
          harms: harmsOf(dungeon, revision),
          rooms: picked.before.rooms.length,
        };
      });
    }),
  );
}

export default async function bench(): Promise<Row[]> {
  const drafts = [101, 102, 103].flatMap(draftsOfEveryStyle).map(({ dungeon }) => dungeon);
  // This first pass warms the engine.
  measure(drafts, 1);
  const sets = {
    "drafts of every style": measure(drafts, FLOORS_A_WORDING),
    "imported maps": measure(await importedMaps(), 1),
  };
  const all = Object.values(sets).flat();
  const tried = sets["drafts of every style"].filter(({ rooms }) => rooms === 15);
  const timed = tried.filter(({ done }) => done);
  const times = (some: typeof timed) => some.map(({ ms }) => ms).sort((a, b) => a - b);
  const [slowest] = Object.keys(TRIALS)
    .map((kind) => ({ kind, ms: median(times(timed.filter((one) => one.kind === kind))) || 0 }))
    .sort((a, b) => b.ms - a.ms);
  return [
    ...Object.entries(sets).map(([name, results]): Row => {
      const failed = results.filter(({ done }) => !done);
      const note = `${failed.length} of ${results.length}, ${failed.filter(({ isMisread }) => isMisread).length} for their wording, and ${failed.filter(({ isWrong }) => isWrong).length} made another change; model-written wording`;
      return {
        name: `single changes not carried out, on ${name}`,
        value: (100 * failed.length) / results.length,
        unit: "%",
        target: 10,
        note,
      };
    }),
    {
      name: "revisions that did harm",
      value: all.filter(({ harms }) => harms.length).length,
      unit: "",
      target: 0,
      note: `of ${all.length}`,
    },
    {
      name: "revise a floor of 15 rooms",
      value: median(times(timed)),
      unit: "ms",
      target: 30,
      note: `words to checked dungeon; 9 in 10 within ${times(timed)[Math.floor(0.9 * timed.length)].toFixed(0)} ms`,
    },
    { name: "the slowest kind of change", value: slowest.ms, unit: "ms", target: 30, note: slowest.kind },
    {
      name: "the slowest single revision, refusals included",
      value: times(tried).at(-1) as number,
      unit: "ms",
      target: 30,
      note: `${tried.filter(({ ms }) => ms > 30).length} of ${tried.length} over the target`,
    },
  ];
}
