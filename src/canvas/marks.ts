import type { Box, Square } from "../floors/model";
import { paintFloor } from "./paint/floor";
import { paintLoupe } from "./paint/loupe";
import { type Overlay, outlineBox } from "./paint/overlay";
import type { Scene } from "./paint/scene";
import type { Brush } from "./paint/sprites";

/** What follows the finger, over the scene. */
export interface Marks {
  readonly target: Square;
  readonly outline?: Box;
  readonly loupe?: { readonly place: Box; readonly label?: string };
}

/** In CSS pixels. */
export const OUTLINE = 2;

export const outlinesOf = (marks?: Marks): Box[] =>
  marks
    ? [{ x: marks.target.x, y: marks.target.y, width: 1, height: 1 }, ...(marks.outline ? [marks.outline] : [])]
    : [];

export const outlining =
  (marks?: Marks): Overlay =>
  (brush) => {
    for (const box of outlinesOf(marks)) outlineBox(brush, box, brush.ink.accent, OUTLINE);
  };

/** Paints the loupe, if the marks have one, and gives the canvas pixels that it covers. */
export const magnify = (brush: Brush, scene: Scene, marks: Marks): Box | undefined =>
  marks.loupe &&
  paintLoupe(brush, marks.loupe.place, marks.target, marks.loupe.label, (close) => {
    paintFloor(close.context, scene.sheet, close.view, { ...scene, hidesNames: true });
    outlining(marks)(close);
  });
