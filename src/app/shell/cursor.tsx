import { create } from "zustand";
import { gridOf, indexAt } from "../../floors/grid";
import { type Square, squareKey } from "../../floors/model";
import { thingsAt } from "../../floors/things";
import { kindOf } from "../../palette/lookup";
import { sheetInView } from "../state/document";
import { map } from "../state/map";
import { usePalette } from "../state/palette";

const useAnnouncement = create(() => ({ text: "" }));

/** Tells a screen reader what is under the keyboard's cursor. */
export function CursorAnnouncer() {
  return (
    <div className="unseen" aria-live="polite">
      {useAnnouncement((state) => state.text)}
    </div>
  );
}

export function moveCursor(step: Square): void {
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

export function tapCursor(): void {
  map.togglePen();
  if (map.isStroking) map.togglePen();
}
