import { interpret } from "../src/describe/interpret";
import { LONGEST_DESCRIPTION } from "../src/describe/read";
import { DEFAULT_PALETTE } from "../src/palette/default";
import { corpus, judge } from "../tests/describe/judge";
import { onPhone, SLOWDOWN, slowDown } from "./browser";
import { median, medianMs, type Row } from "./measure";

const SEEDS = [11, 12, 13];

function reading(length: number, warmUps: number, target?: number): Row {
  const prose = corpus("tuned")
    .map(({ text }) => text)
    .join("\n")
    .repeat(2);
  const value = medianMs((run) => interpret(prose.slice(run * 70, run * 70 + length), DEFAULT_PALETTE), 40, warmUps);
  return {
    name: `read ${length} characters`,
    value,
    unit: "ms",
    target,
    note: `a different text each run, after ${warmUps} others`,
  };
}

function missed(name: string, seeds: readonly number[]): Row {
  const verdicts = corpus(name).flatMap((line) => seeds.map((seed) => judge(line, seed).length > 0));
  const failed = verdicts.filter(Boolean).length;
  const note = `${failed} of ${verdicts.length} drafts; model-labelled`;
  return {
    name: `${name} descriptions whose floor misses something`,
    value: (100 * failed) / verdicts.length,
    unit: "%",
    target: name === "examples" ? 0 : 10,
    note,
  };
}

/** From the tap to the frame after the first preview is painted. */
function timeTap(): Promise<number> {
  return new Promise((resolve) => {
    addEventListener(
      "pointerup",
      ({ timeStamp }) => {
        const look = () => {
          const isPainted = document.querySelector("canvas.draft-stage[width]");
          if (isPainted) resolve(performance.now() - timeStamp);
          else requestAnimationFrame(look);
        };
        look();
      },
      { once: true, capture: true },
    );
  });
}

const tapTimes = (): Promise<number[]> =>
  onPhone(async (phone) => {
    const { page } = phone;
    // Installing would otherwise still be going on, which it is not by the time a person has typed a sentence.
    await phone.storedOffline();
    await slowDown(page);
    await phone.press("Draft");
    await page
      .getByLabel("Description")
      .pressSequentially("a crypt with a flooded chapel and a locked vault", { delay: 100 });
    const times: number[] = [];
    for (let run = 0; run < 3; run++) {
      const time = page.evaluate(timeTap);
      await phone.press("Show drafts");
      times.push(await time);
      await page.getByRole("button", { name: /^Draft 3: Score/ }).tap();
      await phone.press("Back to the words");
    }
    return times;
  });

async function tapsToPreview(): Promise<Row[]> {
  const visits: number[][] = [];
  for (let visit = 0; visit < 7; visit++) visits.push(await tapTimes());
  const row = (when: string, times: number[]): Row => ({
    name: `tap to first preview, ${when}`,
    value: median(times),
    unit: "ms",
    target: 300,
    note: `slowest of ${times.length}: ${Math.max(...times).toFixed(0)} ms; only the page is slowed ${SLOWDOWN} times, not its worker`,
  });
  return [
    row(
      "the first time",
      visits.map(([first]) => first),
    ),
    row(
      "later",
      visits.flatMap((times) => times.slice(1)),
    ),
  ];
}

export default async function bench(): Promise<Row[]> {
  return [
    reading(2000, 1),
    reading(2000, 300, 5),
    reading(LONGEST_DESCRIPTION, 1),
    ...(await tapsToPreview()),
    missed("examples", SEEDS),
    missed("unseen", SEEDS.slice(0, 1)),
    missed("tuned", SEEDS.slice(0, 1)),
  ];
}
