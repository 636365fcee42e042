import { FolderOpen, Save, Trash2 } from "lucide-react";
import { useMemo, useState } from "react";
import { factsOf } from "../../../describe/facts";
import { labelOf } from "../../../describe/labels";
import { capital } from "../../../floors/capital";
import { isRecord, readJson } from "../../../floors/file/json";
import { refuseLargeFile } from "../../../floors/limits";
import { asRecipe, readRecipe, writeRecipe } from "../../../generate/recipe-file";
import { keep } from "../../state/device-storage";
import { sheetInView } from "../../state/document";
import { attempt, notify, notifyError } from "../../state/notices";
import { IconButton } from "../../ui/button";
import { FileButton } from "../../ui/file-button";
import { NameForm } from "../../ui/name-form";
import { Row } from "../../ui/row";
import { Deliver } from "../transfer/deliver";
import type { Words } from "./use-words";

/** Each has a key of its own, so that another tab or a restored backup adds to them and replaces none. */
const PREFIX = "undercroft.recipe.";

const savedNames = () =>
  Object.keys(localStorage)
    .flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []))
    .sort();

function summaryOf(read: () => unknown): string {
  try {
    const facts = factsOf(asRecipe(read())).filter(({ room, field }) => !room || field === "name");
    return (
      capital(
        facts
          .slice(0, 8)
          .map((fact) => labelOf(fact))
          .join(", "),
      ) || "Everything left to the seed"
    );
  } catch {
    return "It cannot be read";
  }
}

export function Recipes({ words, onLoaded }: { readonly words: Words; onLoaded(): void }) {
  const [names, setNames] = useState(savedNames);
  const file = useMemo(
    () => new File([writeRecipe(words.recipe)], "floor.recipe.json", { type: "application/json" }),
    [words.recipe],
  );
  const last = sheetInView().draft?.recipe;
  const stored = (name: string) => () => readJson(localStorage.getItem(PREFIX + name) ?? "");

  const load = (read: () => unknown) => attempt(() => words.load(asRecipe(read()))) && onLoaded();
  const store = (name: string, text: string | null) => {
    attempt(() =>
      text === null
        ? localStorage.removeItem(PREFIX + name)
        : keep(PREFIX + name, text, "Delete a recipe or export this one."),
    );
    setNames(savedNames());
  };
  const replace = (name: string, text: string | null) => {
    const old = localStorage.getItem(PREFIX + name);
    store(name, text);
    if (old)
      notify(`${text ? "Replaced" : "Deleted"} “${name}”`, { action: { label: "Undo", run: () => store(name, old) } });
  };
  const open = async (chosen: File) => {
    refuseLargeFile(chosen.size);
    const bytes = new Uint8Array(await chosen.arrayBuffer());
    load(() => readRecipe(bytes));
  };
  return (
    <>
      <h3>This recipe</h3>
      <p className="hint">{summaryOf(() => words.recipe)}</p>
      <NameForm
        maxLength={60}
        label="Recipe name"
        action="Save"
        icon={Save}
        onName={(name) => replace(name, writeRecipe(words.recipe))}
      />
      <div className="cluster">
        <Deliver file={file} />
      </div>
      <h3>Load another</h3>
      {!names.length && !isRecord(last) && <p className="hint">Recipes that you save are listed here.</p>}
      <ul className="rows">
        {isRecord(last) && (
          <Row title="This floor’s last draft" detail={summaryOf(() => last)} onClick={() => load(() => last)} />
        )}
        {names.map((name) => (
          <Row key={name} title={name} detail={summaryOf(stored(name))} onClick={() => load(stored(name))}>
            <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => replace(name, null)} />
          </Row>
        ))}
      </ul>
      <FileButton icon={FolderOpen} onFile={(file) => open(file).catch(notifyError)}>
        Open a recipe file
      </FileButton>
    </>
  );
}
