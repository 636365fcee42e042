import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { Tool } from "../../canvas/tools/tool";
import type { Square } from "../../floors/model";

interface Ordered {
  /** Lower comes first. */
  readonly order: number;
}

export interface MenuItem extends Ordered {
  readonly label: string;
  readonly icon: LucideIcon;
  run(): void;
}

export interface ToolMode {
  readonly id: string;
  readonly label: string;
  readonly tool: Tool;
}

export interface ToolEntry extends Ordered {
  readonly id: string;
  readonly label: string;
  readonly icon: LucideIcon;
  /** Its keyboard shortcut. */
  readonly key: string;
  /** The first is the default. More than one are offered above the dock. */
  readonly modes: readonly ToolMode[];
  /** Shown above the dock, after the modes, while the tool is in hand. */
  readonly Options?: ComponentType;
  /** Called whenever its button or key is pressed. */
  onChoose?(): void;
}

export interface Control extends Ordered {
  /** `status` is by the dungeon's name, `top` the top right, `thumb` above undo, `floors` before the floor buttons. */
  readonly slot: "status" | "top" | "thumb" | "floors";
  readonly Component: ComponentType;
}

export interface TapHandler extends Ordered {
  /** Gets a tap on the floor in view that the tool in hand had no use for. True if it took it. */
  handle(square: Square): boolean;
}

export interface Shortcut {
  /** As `KeyboardEvent.key` in lower case, after `mod+` (Ctrl or Command) and `shift+` if they are held. */
  readonly keys: readonly string[];
  readonly label: string;
  run(): void;
}

/** What a folder of `features` adds to the shell, as the default export of its `feature.tsx`. */
export interface Feature {
  /** Awaited before the map first shows. */
  prepare?(): Promise<void>;
  /** Called once the map is showing. */
  start?(): void;
  readonly menu?: readonly MenuItem[];
  readonly tools?: readonly ToolEntry[];
  readonly controls?: readonly Control[];
  readonly taps?: readonly TapHandler[];
  readonly shortcuts?: readonly Shortcut[];
}

const features: Feature[] = [];

export const addFeatures = (added: readonly Feature[]): void => void features.push(...added);

/** What all the features give of one sort, in order. */
export function contributions<Sort extends "menu" | "tools" | "controls" | "taps" | "shortcuts">(sort: Sort) {
  const all = features.flatMap((feature) => (feature[sort] ?? []) as readonly Partial<Ordered>[]);
  return all.sort((a, b) => (a.order ?? 0) - (b.order ?? 0)) as unknown as NonNullable<Feature[Sort]>;
}
