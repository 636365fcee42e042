import { create } from "zustand";
import { gridOf, indexAt } from "../../floors/grid";
import { COMPASS, type Square, STEPS, squareKey } from "../../floors/model";
import { thingsAt } from "../../floors/things";
import { kindOf } from "../../palette/lookup";
import { contributions, type Shortcut } from "../features/feature";
import { sheetInView, showFloor, useDocument } from "../state/document";
import { fitFloor, map } from "../state/map";
import { usePalette } from "../state/palette";
import { chooseTool, endPrompt, useTools } from "../state/tools";
import { redo, undo } from "../state/undo";
import { takeUp } from "./dock";

const ARROWS = ["arrowup", "arrowright", "arrowdown", "arrowleft"];
const ZOOM_STEP = 1.4;

const useAnnouncement = create(() => ({ text: "" }));

/** Tells a screen reader what is under the keyboard's cursor. */
export function CursorAnnouncer() {
  return (
    <div className="unseen" aria-live="polite">
      {useAnnouncement((state) => state.text)}
    </div>
  );
}

function moveCursor(step: Square): void {
  document.querySelector<HTMLElement>(".map")?.focus();
  const cursor = map.moveCursor(step);
  const sheet = sheetInView();
  const grid = gridOf(sheet);
  const index = indexAt(grid, cursor.x, cursor.y);
  const words = [
    ["rock", "room", "hall", "crawl"][grid.tiles[index]],
    ["", "shallow water", "deep water"][grid.water[index]],
    ...thingsAt(sheet.things, cursor).map(({ kind }) => kindOf(usePalette.getState().palette, kind).name),
  ];
  useAnnouncement.setState({ text: `${squareKey(cursor)}: ${words.filter(Boolean).join(", ")}` });
}

function nextMode(): void {
  const { toolId, modes: chosen } = useTools.getState();
  const modes = contributions("tools").find(({ id }) => id === toolId)?.modes ?? [];
  const at = modes.findIndex(({ id }) => id === chosen[toolId]);
  chooseTool(toolId, modes[(Math.max(at, 0) + 1) % modes.length].id);
}

function tapCursor(): void {
  map.togglePen();
  if (map.isStroking) map.togglePen();
}

const stepFloor = (by: number) => showFloor(useDocument.getState().level + by);

export const allShortcuts = (): Shortcut[] => [
  ...contributions("tools").map((entry) => ({ keys: [entry.key], label: entry.label, run: () => takeUp(entry) })),
  { keys: ["m"], label: "The tool's next mode", run: nextMode },
  { keys: ["mod+z"], label: "Undo", run: undo },
  { keys: ["mod+shift+z", "mod+y"], label: "Redo", run: redo },
  ...COMPASS.map((way, at) => ({ keys: [ARROWS[at]], label: `Cursor ${way}`, run: () => moveCursor(STEPS[way]) })),
  { keys: [" "], label: "Start or end a stroke", run: () => map.togglePen() },
  { keys: ["enter"], label: "Tap the cursor's square", run: tapCursor },
  { keys: ["escape"], label: "Cancel", run: () => (map.isStroking ? map.strokeCancel() : endPrompt()) },
  { keys: ["+", "=", "shift++"], label: "Zoom in", run: () => map.viewport.zoomBy(ZOOM_STEP) },
  { keys: ["-"], label: "Zoom out", run: () => map.viewport.zoomBy(1 / ZOOM_STEP) },
  { keys: ["0"], label: "Show the whole floor", run: fitFloor },
  { keys: ["[", "pageup"], label: "Previous floor", run: () => stepFloor(-1) },
  { keys: ["]", "pagedown"], label: "Next floor", run: () => stepFloor(1) },
  ...contributions("shortcuts"),
];

export function listenToKeys(): void {
  addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    const hasMod = event.ctrlKey || event.metaKey;
    const keys = `${hasMod ? "mod+" : ""}${event.shiftKey ? "shift+" : ""}${event.key?.toLowerCase()}`;
    const isTheirs =
      target.closest("input, textarea, select") ||
      document.querySelector("[data-takes-keys]") ||
      (!hasMod && target.closest(".panel")) ||
      ((keys === " " || keys === "enter") && target.closest("button, a"));
    if (isTheirs || event.defaultPrevented || event.altKey) return;
    const shortcuts = allShortcuts().filter((shortcut) => shortcut.keys.includes(keys));
    if (shortcuts.length) event.preventDefault();
    for (const shortcut of shortcuts) shortcut.run();
  });
}
