import { create } from "zustand";
import type { Tool } from "../../canvas/tools/tool";
import { contributions, type ToolEntry, type ToolMode } from "../features/feature";
import type { Action } from "./notices";
import { usePanels } from "./panels";

/** A request for one stroke, such as "Tap where the red key goes". It lasts across floors. */
export interface Prompt {
  readonly message: string;
  readonly tool: Tool;
  /** Another way to answer. */
  readonly otherwise?: Action;
}

interface ToolState {
  readonly toolId: string;
  /** The mode last chosen for each tool. */
  readonly modes: Readonly<Record<string, string>>;
  readonly prompt?: Prompt;
  /** From choosing a tool until using it or opening a panel, which is as long as a small screen shows its modes. */
  readonly isChoosing: boolean;
}

export const useTools = create<ToolState>(() => ({ toolId: "room", modes: {}, isChoosing: false }));

usePanels.subscribe(({ panel }) => panel && useTools.setState({ isChoosing: false }));

export function inHand({ toolId, modes } = useTools.getState()): { entry: ToolEntry; mode: ToolMode } {
  const entries = contributions("tools");
  const entry = entries.find(({ id }) => id === toolId) ?? entries[0];
  return { entry, mode: entry.modes.find(({ id }) => id === modes[toolId]) ?? entry.modes[0] };
}

export const chooseTool = (toolId: string, mode?: string): void =>
  useTools.setState(({ modes }) => ({
    toolId,
    prompt: undefined,
    isChoosing: true,
    modes: mode ? { ...modes, [toolId]: mode } : modes,
  }));

/** What a tool's button or key does. Pressed again, it puts the modes away. */
export function takeUp({ id, onChoose }: ToolEntry): void {
  const { toolId, isChoosing } = useTools.getState();
  useTools.setState({ toolId: id, prompt: undefined, isChoosing: id !== toolId || !isChoosing });
  onChoose?.();
}

export function nextMode(): void {
  const { entry, mode } = inHand();
  chooseTool(entry.id, entry.modes[(entry.modes.indexOf(mode) + 1) % entry.modes.length].id);
}

export const ask = (prompt: Prompt): void => useTools.setState({ prompt });

export const endPrompt = (): void => useTools.setState({ prompt: undefined });

/** Gives a stroke to the prompt that is waiting for one, or else to the tool in hand. */
export const currentTool: Tool = (host, start) => {
  const { prompt, isChoosing } = useTools.getState();
  if (isChoosing) useTools.setState({ isChoosing: false });
  if (!prompt) return inHand().mode.tool(host, start);
  const stroke = prompt.tool(host, start);
  return {
    move: (aim) => stroke.move(aim),
    finish(wasTap) {
      endPrompt();
      stroke.finish(wasTap);
    },
  };
};
