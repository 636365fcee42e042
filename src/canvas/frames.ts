import { boxAround, cornersOf, growBox } from "../floors/boxes";
import { changedSquares } from "../floors/changes";
import type { Box, Sheet } from "../floors/model";
import { sameValue } from "../floors/same-value";
import { namesThatMoved } from "./paint/room-names";
import { paintScene, type Scene } from "./paint/scene";
import { type Context, WEB_SURFACE } from "./paint/surface";
import { pixelBox, type View } from "./paint/view";

/** A painted square changes the walls, hatching and doors near it. In squares. */
const CHANGE_SPREADS = 2;

/** The canvas pixels in which a scene differs from the same with an earlier sheet. */
function changesSince(before: Sheet, scene: Scene, view: View): Box[] {
  const changed = boxAround(changedSquares(before, scene.sheet));
  const moved = changed
    ? namesThatMoved({ view, surface: scene.surface ?? WEB_SURFACE }, before, scene.sheet, changed)
    : [];
  return (changed ? [changed, ...moved] : []).map((box) => pixelBox(view, growBox(box, CHANGE_SPREADS)));
}

/** The map while the view is still. Filling pixels is most of a frame's cost, so a stroke repaints only what it changes. */
export class Frames {
  private last?: { view: View; sheet: Sheet; marks: Box[] };

  /** Makes the next frame whole. */
  forget(): void {
    this.last = undefined;
  }

  /** `paintMarks` paints what follows the finger, over the scene, and gives the pixels that it may have touched. */
  paint(context: Context, view: View, scene: Scene, paintMarks: () => Box[]): void {
    const { last } = this;
    if (last && sameValue(last.view, view)) {
      const patch = boxAround([...last.marks, ...changesSince(last.sheet, scene, view)].flatMap(cornersOf));
      if (patch) paintScene(context, view, scene, patch);
    } else paintScene(context, view, scene);
    this.last = { view, sheet: scene.sheet, marks: paintMarks() };
  }
}
