import { useEffect, useMemo, useState } from "react";
import { changedSquares } from "../../../floors/changes";
import { type Dungeon, EMPTY_SHEET, type Floor, floorName, type Square, squareKey } from "../../../floors/model";
import { differences } from "../../../sync/differences";
import { pairFloors } from "../../../sync/merge/match-floors";
import { answer, type Choice, nextQuestion, type Question } from "../../../sync/question";
import { notify } from "../../state/notices";
import { closePanel } from "../../state/panels";
import { Button } from "../../ui/button";
import { Panel } from "../../ui/panel";
import { Segmented } from "../../ui/segmented";
import { MarkedMap } from "../history/marked-map";
import { useLoaded } from "../history/use-loaded";
import { originOf, whenText } from "../history/words";
import { changeLibrary, flushSaves } from "../saving/session";
import { database, openEntry, useSaving } from "../saving/state";
import "./sync.css";

const WORDS: Readonly<Record<Question["kind"], { title: string; lead: string }>> = {
  conflict: { title: "Conflict", lead: "The marked changes clash. All other changes are kept from both sides." },
  unrelated: {
    title: "Two versions",
    lead: "These share an id but no known past, so they cannot be merged. If they are two dungeons, keep both.",
  },
  older: {
    title: "An older file",
    lead: "Theirs seems to come from an earlier version, as after a git checkout. Neither was replaced.",
  },
};

const DONE: Readonly<Record<Choice, string>> = {
  mine: "Kept mine. Theirs is still in History.",
  theirs: "Took theirs. Mine is still in History.",
  both: "Kept mine here, and theirs as a copy under Dungeons.",
};

export default function QuestionPanel() {
  const entry = useSaving(openEntry);
  const question = useLoaded(async () => entry && nextQuestion(database, entry.key), entry);
  const isAnswered = !entry?.rivals.length;
  useEffect(() => void (isAnswered && closePanel()), [isAnswered]);
  if (!entry || !question) return null;

  const choose = (choice: Choice) => () =>
    changeLibrary(async () => {
      await flushSaves();
      const { rivals } = await answer(database, entry.key, question.rival.id, choice);
      notify(rivals.length ? "There is another version to look at." : DONE[choice]);
    });
  const footer = (
    <>
      <Button onClick={choose("mine")}>Mine</Button>
      <Button onClick={choose("theirs")}>Theirs</Button>
      <Button look="primary" className="sync-both" onClick={choose("both")}>
        Keep both
      </Button>
    </>
  );
  return (
    <Panel title={WORDS[question.kind].title} footer={footer}>
      <p>{WORDS[question.kind].lead}</p>
      <Comparison key={question.rival.id} question={question} />
      <p className="hint">
        Keep both makes theirs a dungeon of its own. Whichever you choose, History keeps the other.
      </p>
    </Panel>
  );
}

const FRAMINGS = [
  { value: true, label: "Close up" },
  { value: false, label: "Whole floor" },
];

function Comparison({ question }: { question: Question }) {
  const { mine, theirs, rival } = question;
  const places = useMemo(() => placesOf(question), [question]);
  const [isClose, setClose] = useState(true);
  return (
    <>
      {places.some(({ squares }) => squares.length) && (
        <Segmented label="View" options={FRAMINGS} value={isClose} onChange={setClose} />
      )}
      {places.map(({ id, levels: { ours: ourLevel, theirs: theirLevel }, messages, squares }) => {
        const floors = [mine.floors[(ourLevel ?? 0) - 1], theirs.floors[(theirLevel ?? 0) - 1]];
        const sheets = floors.map((floor) => floor?.sheet);
        const marks = [mine, theirs].map((side, at) => ownSquares(question.base, side, floors[at], squares));
        const name = ourLevel ? floorName(mine, ourLevel) : theirLevel && floorName(theirs, theirLevel);
        return (
          <section key={id} className="sync-section">
            <h3>{name ?? "The whole dungeon"}</h3>
            {name && (
              <div className="sync-sides">
                {["Mine", "Theirs"].map((side, at) => (
                  <figure key={side}>
                    <MarkedMap
                      sheet={sheets[at] ?? EMPTY_SHEET}
                      beside={sheets[1 - at]}
                      squares={marks[at]}
                      closeOn={isClose ? squares : undefined}
                      label={`${side}: ${name}`}
                    />
                    <figcaption>
                      <strong>{side}</strong>
                      <small>
                        {!sheets[at]
                          ? "No such floor"
                          : at
                            ? `${originOf(rival)}, ${whenText(rival.time)}`
                            : "Open now"}
                      </small>
                    </figcaption>
                  </figure>
                ))}
              </div>
            )}
            {messages.length > 0 && (
              <ul className="sync-conflicts">
                {messages.slice(0, LISTED).map((message) => (
                  <li key={message}>{message}</li>
                ))}
                {messages.length > LISTED && <li>And {messages.length - LISTED} more.</li>}
              </ul>
            )}
          </section>
        );
      })}
    </>
  );
}

const LISTED = 8;

/** Those of `squares` that this side changed. With the other side's marked too, each map would look like both. */
function ownSquares(base: Dungeon | undefined, side: Dungeon, floor: Floor | undefined, squares: readonly Square[]) {
  if (!floor) return [];
  const earlier = pairFloors(base?.floors ?? [], side.floors).find(([, later]) => later === floor)?.[0];
  const changed = new Set(changedSquares(earlier?.sheet ?? EMPTY_SHEET, floor.sheet).map(squareKey));
  return squares.filter((square) => changed.has(squareKey(square)));
}

/** The conflicts by floor or, where whole versions compete, everything that differs. */
function placesOf({ base, conflicts, mine, theirs }: Question) {
  const places = new Map<string, { id: string; levels: Levels; messages: string[]; squares: Square[] }>();
  for (const { levels, message, squares } of base ? conflicts : differences(mine, theirs)) {
    const id = `${levels.ours} ${levels.theirs}`;
    const place = places.get(id) ?? { id, levels, messages: [], squares: [] };
    place.messages.push(message);
    for (const square of squares) place.squares.push(square);
    places.set(id, place);
  }
  return [...places.values()];
}

type Levels = Question["conflicts"][number]["levels"];
