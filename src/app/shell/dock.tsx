import { contributions, type ToolEntry } from "../features/feature";
import { chooseTool, endPrompt, useTools } from "../state/tools";
import { Button } from "../ui/button";
import { Segmented } from "../ui/segmented";

export function takeUp({ id, onChoose }: ToolEntry): void {
  const wasInHand = useTools.getState().toolId === id;
  chooseTool(id);
  onChoose?.(wasInHand);
}

export function Dock() {
  const toolId = useTools((state) => state.toolId);
  return (
    <fieldset className="dock" aria-label="Tools" data-covers>
      {contributions("tools").map((entry) => (
        <button
          key={entry.id}
          type="button"
          aria-label={entry.label}
          aria-pressed={entry.id === toolId}
          title={`${entry.label} (${entry.key.toUpperCase()})`}
          onClick={() => takeUp(entry)}
        >
          <entry.icon size={22} aria-hidden />
          <span>{entry.label}</span>
        </button>
      ))}
    </fieldset>
  );
}

export function ToolOptions() {
  const { toolId, modes, prompt, isJustChosen } = useTools();
  const entry = contributions("tools").find(({ id }) => id === toolId);
  const decline = () => {
    endPrompt();
    prompt?.otherwise?.run();
  };
  return (
    <div className={`tool-options ${isJustChosen ? "" : "in-use"}`} data-covers>
      {prompt && (
        <div className="prompt" role="status">
          {prompt.message}
          <Button look="quiet" onClick={decline}>
            {prompt.otherwise?.label ?? "Cancel"}
          </Button>
        </div>
      )}
      {!prompt && entry && entry.modes.length > 1 && (
        <Segmented
          label={`${entry.label} modes`}
          options={entry.modes.map(({ id, label }) => ({ value: id, label }))}
          value={modes[toolId] ?? entry.modes[0].id}
          onChange={(mode) => chooseTool(toolId, mode)}
        />
      )}
      {!prompt && entry?.Options && <entry.Options />}
    </div>
  );
}
