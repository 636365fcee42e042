import { boxAround, cornersOf, growBox } from "../floors/boxes";
import { changedSquares } from "../floors/changes";
import type { Box, Sheet } from "../floors/model";
import { crispScale } from "./camera";
import { namesThatMoved } from "./paint/room-names";
import { paintScene, type Scene } from "./paint/scene";
import type { Context } from "./paint/surface";
import { type Point, pixelBox, type View } from "./paint/view";

/** One frame's worth of the editor. */
export interface Frame {
  readonly view: View;
  readonly scene: Scene;
  /** Whether the view is being panned, pinched or flown. */
  readonly isMoving: boolean;
  /** Paints what follows the finger, over the scene, and gives the canvas pixels that it may have touched. */
  paintMarks(view: View): Box[];
}

/** A painted square changes the walls, hatching and doors near it. In squares. */
const CHANGE_SPREADS = 2;
/** A moving picture takes in more of the map by being less sharp, down to this many pixels to a CSS pixel. */
const MOVING_DENSITY = 1.25;
const ZOOMING_OUT_DENSITY = 1;
/** How much a pinch may enlarge a picture before it is painted again. */
const MOST_STRETCH = 1.6;

/** Where a picture's top left corner lies in a view, in the view's pixels. */
const cornerIn = (view: View, picture: View): Point => ({
  x: (Math.round(picture.x * picture.scale) * view.scale) / picture.scale - Math.round(view.x * view.scale),
  y: (Math.round(picture.y * picture.scale) * view.scale) / picture.scale - Math.round(view.y * view.scale),
});

function serves(picture: View, view: View): boolean {
  const stretch = view.scale / picture.scale;
  const { x, y } = cornerIn(view, picture);
  const reaches = x + picture.width * stretch >= view.width && y + picture.height * stretch >= view.height;
  return x <= 0 && y <= 0 && reaches && (stretch * picture.density) / view.density <= MOST_STRETCH;
}

/** `view` with a margin round it, on the same canvas. Most of it lies where the view has been heading since `last`. */
function widened(view: View, last: View): View {
  const isZoomingOut = view.scale / view.density < (0.99 * last.scale) / last.density;
  const density = isZoomingOut ? ZOOMING_OUT_DENSITY : MOVING_DENSITY;
  const scale = Math.min(crispScale((view.scale * density) / view.density, 1), view.scale);
  const start = (axis: "x" | "y", side: "width" | "height") => {
    const margin = (view[side] / scale - view[side] / view.scale) / 2;
    const moved = view[axis] + view[side] / view.scale / 2 - (last[axis] + last[side] / last.scale / 2);
    return view[axis] - margin + 0.7 * Math.max(-margin, Math.min(margin, moved));
  };
  return {
    ...view,
    x: start("x", "width"),
    y: start("y", "height"),
    scale,
    density: (view.density * scale) / view.scale,
  };
}

/**
 * Filling pixels is most of what a frame costs, so this keeps all that it can of the last one. A pan or pinch slides
 * the picture for as long as that covers the screen, and a stroke repaints only what it has just changed.
 */
export class Frames {
  private last?: { picture: View; sheet: Sheet; marks: Box[] };

  /** Makes the next frame whole. */
  forget(): void {
    this.last = undefined;
  }

  /** Brings the canvas up to date, and gives the CSS transform that lines it up with the view. */
  paint(context: Context, { view, scene, isMoving, paintMarks }: Frame): string {
    const { last } = this;
    const isKept = last && serves(last.picture, view);
    const picture = isKept ? last.picture : isMoving ? widened(view, last?.picture ?? view) : view;
    const patch = isKept
      ? boxAround([...last.marks, ...this.changes(picture, last.sheet, scene.sheet)].flatMap(cornersOf))
      : { ...picture, x: 0, y: 0 };
    if (patch) paintScene(context, picture, scene, patch);
    this.last = { picture, sheet: scene.sheet, marks: paintMarks(picture) };
    const { x, y } = cornerIn(view, picture);
    return `translate(${x / view.density}px, ${y / view.density}px) scale(${view.scale / picture.scale})`;
  }

  private changes(picture: View, before: Sheet, after: Sheet): Box[] {
    const changed = boxAround(changedSquares(before, after));
    const boxes = changed ? [changed, ...namesThatMoved(before, after, changed)] : [];
    return boxes.map((box) => pixelBox(picture, growBox(box, CHANGE_SPREADS)));
  }
}
