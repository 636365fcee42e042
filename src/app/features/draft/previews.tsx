import { ArrowLeft, Check, RefreshCw, TriangleAlert } from "lucide-react";
import { useLayoutEffect, useMemo, useState } from "react";
import { type Overlay, outlineBox } from "../../../canvas/paint/overlay";
import type { Report } from "../../../describe/draft.worker";
import { scoreLabel, shortfallsOf } from "../../../describe/report";
import { gridOf } from "../../../floors/grid";
import { type Box, sheetAt } from "../../../floors/model";
import { roomsOf } from "../../../floors/rooms";
import type { Draft } from "../../../generate/request";
import { useDocument } from "../../state/document";
import { usePalette } from "../../state/palette";
import { closePanel } from "../../state/panels";
import { Button, IconButton } from "../../ui/button";
import { Panel } from "../../ui/panel";
import { Segmented } from "../../ui/segmented";
import { Thumbnail } from "../../ui/thumbnail";
import { readStamps } from "../select/stamps";
import { startDrafts } from "./drafter";
import type { Words } from "./use-words";
import { accept, ontoFor, type Way } from "./ways";

const PREVIEWS = [0, 1, 2];

interface PreviewsProps {
  readonly words: Words;
  readonly way: Way;
  readonly area?: Box;
  /** The seed of the draft in view. It is the first of the three when the panel opens. */
  readonly seed: number;
  onSeed(seed: number): void;
  onBack(): void;
}

/** Drafts of the document as it is now. Any change to it drops them, finished or not, and starts again. */
function useDrafts({ words, way, area }: PreviewsProps, firstSeed: number) {
  const dungeon = useDocument((state) => state.dungeon);
  const level = useDocument((state) => state.level);
  const palette = usePalette((state) => state.palette);
  const order = useMemo(() => {
    const { text, reading, facts, recipe } = words;
    const onto = ontoFor(way, dungeon, level, area);
    const stamps = recipe.style === "halls" ? readStamps() : undefined;
    return {
      job: { words: { text, reading, facts, recipe }, palette, onto, stamps },
      seeds: PREVIEWS.map((at) => firstSeed + at),
    };
  }, [words, way, area, dungeon, level, palette, firstSeed]);
  const [heard, setHeard] = useState<{ order?: unknown; reports: Readonly<Record<number, Report>> }>({ reports: {} });
  // Early, so that the worker drafts while the panel is being laid out.
  useLayoutEffect(
    () =>
      startDrafts(order.job, order.seeds, (seed, report) =>
        setHeard((old) => ({ order, reports: { ...(old.order === order && old.reports), [seed]: report } })),
      ),
    [order],
  );
  const take = (draft: Draft) => accept(draft, dungeon, order.job.onto, words.recipe.name);
  return { seeds: order.seeds, reports: heard.order === order ? heard.reports : {}, take };
}

const draftIn = (report?: Report) => (report && "draft" in report ? report.draft : undefined);

function Stage({ draft, area }: { readonly draft: Draft; readonly area?: Box }) {
  const outline = useMemo<Overlay | undefined>(
    () => area && ((brush) => outlineBox(brush, area, brush.ink.accent)),
    [area],
  );
  const [chosen, setLevel] = useState(0);
  const { dungeon, levels } = draft;
  const level = levels.includes(chosen) ? chosen : levels[0];
  const sheet = sheetAt(dungeon, level);
  const shortfalls = shortfallsOf(draft);
  const { length } = roomsOf(gridOf(sheet)).rooms;
  return (
    <>
      <Thumbnail
        className="draft-stage"
        sheet={sheet}
        overlay={outline}
        label={`Preview of floor ${level}, with ${length} rooms`}
      />
      {levels.length > 1 && (
        <div className="draft-options">
          <Segmented
            label="Floor to preview"
            options={levels.map((value) => ({ value, label: levels.length > 4 ? `${value}` : `Floor ${value}` }))}
            value={level}
            onChange={setLevel}
          />
        </div>
      )}
      {shortfalls.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it
        <section className="draft-shortfalls" aria-label="What the draft lacks" tabIndex={0}>
          {shortfalls.map((line) => (
            <p key={line} className="draft-note">
              <TriangleAlert size={16} aria-hidden />
              {line}
            </p>
          ))}
        </section>
      )}
    </>
  );
}

function Waiting({ report, onCancel }: { readonly report?: Report; onCancel(): void }) {
  if (report && "error" in report)
    return (
      <p className="draft-stage error" role="alert">
        {report.error}
      </p>
    );
  return (
    <div className="draft-stage draft-waiting">
      <progress aria-label="Drafting" value={report && "done" in report ? report.done : undefined} />
      <Button onClick={onCancel}>Cancel</Button>
    </div>
  );
}

export function Previews(props: PreviewsProps) {
  const { seed, onSeed, onBack } = props;
  const [firstSeed, setFirstSeed] = useState(seed);
  const { seeds, reports, take } = useDrafts(props, firstSeed);
  const draft = draftIn(reports[seed]);
  const more = () => {
    setFirstSeed(firstSeed + PREVIEWS.length);
    onSeed(firstSeed + PREVIEWS.length);
  };
  const footer = (
    <>
      <IconButton icon={ArrowLeft} look="plain" label="Back to the words" onClick={onBack} />
      <Button icon={RefreshCw} onClick={more}>
        More
      </Button>
      <Button
        look="primary"
        className="draft-action"
        icon={Check}
        disabled={!draft}
        onClick={() => draft && take(draft) && closePanel()}
      >
        Use this
      </Button>
    </>
  );
  return (
    <Panel title="Pick a draft" size="full" footer={footer}>
      <div className="draft-picking">
        <div className="draft-shown">
          {draft ? (
            <Stage draft={draft} area={props.way === "area" ? props.area : undefined} />
          ) : (
            <Waiting report={reports[seed]} onCancel={onBack} />
          )}
        </div>
        <fieldset className="draft-previews" aria-label="Drafts">
          {seeds.map((own, at) => {
            const report = reports[own];
            const preview = draftIn(report);
            const status = preview
              ? `Score ${scoreLabel(preview)}`
              : report && "error" in report
                ? "Failed"
                : "Drafting";
            const unmet = preview?.unmet.length ? `${preview.unmet.length} not met` : "";
            return (
              <button
                key={own}
                type="button"
                aria-pressed={own === seed}
                aria-label={`Draft ${at + 1}: ${[status, unmet].filter(Boolean).join(", ")}`}
                onClick={() => onSeed(own)}
              >
                {preview ? (
                  <Thumbnail sheet={sheetAt(preview.dungeon, preview.levels[0])} />
                ) : (
                  <span className="thumbnail" />
                )}
                <span className="draft-score">
                  {unmet ? <TriangleAlert size={14} aria-hidden /> : own === seed && <Check size={14} aria-hidden />}
                  {status}
                </span>
              </button>
            );
          })}
        </fieldset>
      </div>
    </Panel>
  );
}
