import { contributions, type ToolEntry } from "../features/feature";
import { chooseTool, endPrompt, type Prompt, useTools } from "../state/tools";
import { Button } from "../ui/button";
import { Segmented } from "../ui/segmented";
import { useBack } from "../ui/use-back";
import { CrashGuard } from "./crash-guard";

export function takeUp({ id, onChoose }: ToolEntry): void {
  const wasInHand = useTools.getState().toolId === id;
  chooseTool(id);
  onChoose?.(wasInHand);
}

export function Dock() {
  const { toolId, modes } = useTools();
  return (
    <fieldset className="dock" aria-label="Tools" data-covers>
      {contributions("tools").map((entry) => {
        const mode = entry.modes.slice(1).find(({ id }) => entry.id === toolId && id === modes[toolId]);
        return (
          <button
            key={entry.id}
            type="button"
            aria-label={entry.label}
            aria-pressed={entry.id === toolId}
            title={`${entry.label} (${entry.key.toUpperCase()})`}
            onClick={() => takeUp(entry)}
          >
            <entry.icon size={22} aria-hidden />
            {mode && <span className="dock-mode">{mode.label}</span>}
            <span>{entry.label}</span>
          </button>
        );
      })}
    </fieldset>
  );
}

function PromptBar({ message, otherwise }: Prompt) {
  useBack(endPrompt);
  const decline = () => {
    endPrompt();
    otherwise?.run();
  };
  return (
    <div className="prompt" role="status">
      {message}
      <Button look="quiet" onClick={decline}>
        {otherwise?.label ?? "Cancel"}
      </Button>
    </div>
  );
}

export function ToolOptions() {
  const { toolId, modes, prompt, isJustChosen } = useTools();
  const entry = contributions("tools").find(({ id }) => id === toolId);
  return (
    <div className={`tool-options ${isJustChosen ? "" : "in-use"}`} data-covers>
      {prompt && <PromptBar {...prompt} />}
      {!prompt && entry && entry.modes.length > 1 && (
        <Segmented
          label={`${entry.label} modes`}
          options={entry.modes.map(({ id, label }) => ({ value: id, label }))}
          value={modes[toolId] ?? entry.modes[0].id}
          onChange={(mode) => chooseTool(toolId, mode)}
        />
      )}
      {!prompt && entry?.Options && (
        <CrashGuard key={toolId} onDismiss={() => chooseTool("room")}>
          <entry.Options />
        </CrashGuard>
      )}
    </div>
  );
}
