import { ArrowLeft, BookMarked, SlidersHorizontal, WandSparkles } from "lucide-react";
import { useEffect, useState } from "react";
import { interpret } from "../../../describe/interpret";
import type { Box } from "../../../floors/model";
import { sheetInView, useDocument } from "../../state/document";
import { usePalette } from "../../state/palette";
import { Button, IconButton } from "../../ui/button";
import { Panel } from "../../ui/panel";
import { Segmented } from "../../ui/segmented";
import { Controls } from "./controls";
import { Description } from "./description";
import { warmUp } from "./drafter";
import { Previews } from "./previews";
import { Recipes } from "./recipes";
import { useWords } from "./use-words";
import { WAYS, type Way, waysFor } from "./ways";
import "./draft.css";

const TITLES = { words: "Describe it", controls: "Recipe", recipes: "Saved recipes" };

/** It takes the worker through the code that most descriptions need. */
const REHEARSAL = "a flooded cistern, a locked vault and a hidden shrine";

const freshSeed = () => 1 + (crypto.getRandomValues(new Uint32Array(1))[0] % 99_999);

function FloorDrafting({ area }: { readonly area?: Box }) {
  const words = useWords();
  const sheet = useDocument(sheetInView);
  const [view, setView] = useState<keyof typeof TITLES | "previews">("words");
  const [seed, setSeed] = useState(() => (area ? undefined : sheet.draft?.seed) ?? freshSeed());
  const [chosenWay, setWay] = useState<Way>();
  const ways = waysFor(sheet, area);
  const way = chosenWay && ways.includes(chosenWay) ? chosenWay : ways[0];

  useEffect(() => {
    const { palette } = usePalette.getState();
    warmUp({ words: interpret(REHEARSAL, palette), palette });
  }, []);

  if (view === "previews") {
    return (
      <Previews words={words} way={way} area={area} seed={seed} onSeed={setSeed} onBack={() => setView("words")} />
    );
  }
  const draft = () => words.refusal || setView("previews");
  const actions =
    view === "words" ? (
      <>
        <IconButton icon={SlidersHorizontal} label="Recipe controls" onClick={() => setView("controls")} />
        <IconButton icon={BookMarked} label="Saved recipes" onClick={() => setView("recipes")} />
      </>
    ) : undefined;
  const footer = (
    <>
      {view !== "words" && (
        <IconButton icon={ArrowLeft} look="plain" label="Back to the words" onClick={() => setView("words")} />
      )}
      <Button look="primary" icon={WandSparkles} disabled={!!words.refusal} onClick={draft}>
        Show drafts
      </Button>
    </>
  );
  return (
    <Panel title={TITLES[view]} size="full" actions={actions} footer={footer}>
      {view === "controls" && <Controls words={words} seed={seed} onSeed={setSeed} />}
      {view === "recipes" && <Recipes words={words} onLoaded={() => setView("words")} />}
      {view === "words" && (
        <Description words={words} onSubmit={draft}>
          {ways.length > 1 && (
            <div className="draft-ways">
              <Segmented
                label="What is already on the floor"
                options={ways.map((value) => ({ value, label: WAYS[value].label }))}
                value={way}
                onChange={setWay}
              />
              <p className="hint">{WAYS[way].hint}</p>
            </div>
          )}
        </Description>
      )}
    </Panel>
  );
}

export default function DraftPanel({ area }: { readonly area?: Box }) {
  const floor = useDocument(({ dungeon, level }) => `${dungeon.id} ${level}`);
  const [opened] = useState(floor);
  // On a wide screen another floor can be chosen beside the panel. It has its own seed, and no selection.
  return <FloorDrafting key={floor} area={floor === opened ? area : undefined} />;
}
