import { create } from "zustand";
import type { Tool } from "../../canvas/tools/tool";
import type { Action } from "./notices";

/** A request for one stroke, such as "Tap where the red key goes". It lasts across floors. */
export interface Prompt {
  readonly message: string;
  readonly tool: Tool;
  /** Offered in place of Cancel. */
  readonly otherwise?: Action;
}

interface ToolState {
  readonly toolId: string;
  /** The mode last chosen for each tool. */
  readonly modes: Readonly<Record<string, string>>;
  readonly prompt?: Prompt;
  /** A small screen shows the modes only from choosing a tool until using it. */
  readonly isJustChosen?: boolean;
}

export const useTools = create<ToolState>(() => ({ toolId: "room", modes: {} }));

export const chooseTool = (toolId: string, mode?: string): void =>
  useTools.setState(({ modes }) => ({
    toolId,
    prompt: undefined,
    isJustChosen: true,
    modes: mode ? { ...modes, [toolId]: mode } : modes,
  }));

export const ask = (prompt: Prompt): void => useTools.setState({ prompt });

export const endPrompt = (): void => useTools.setState({ prompt: undefined });
