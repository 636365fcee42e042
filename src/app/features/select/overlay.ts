import { type Overlay, outlineBox } from "../../../canvas/paint/overlay";
import { type Point, pixelRect, pixelX, pixelY } from "../../../canvas/paint/view";
import type { Area } from "../../../floors/area/area";
import type { Anchor } from "../../../floors/area/stretch";
import type { Box } from "../../../floors/model";
import { map } from "../../state/map";

/** In CSS pixels: a handle's radius, and how far from it a finger still takes it. */
const HANDLE = 7;
const REACH = 24;

/** Each corner of a box, with the opposite one as its anchor. */
const handlesOf = ({ x, y, width, height }: Box) =>
  [false, true].flatMap((bottom) =>
    [false, true].map((right) => ({ x: right ? x : x + width, y: bottom ? y : y + height, anchor: { right, bottom } })),
  );

/** The middle of a selection always moves it, however small it is on the screen. */
export function anchorForHandleAt(box: Box, at: Point): Anchor | undefined {
  const reach = REACH / map.viewport.camera.scale;
  const isMiddle =
    Math.abs(at.x - box.x - box.width / 2) < box.width / 4 || Math.abs(at.y - box.y - box.height / 2) < box.height / 4;
  const distance = (handle: Point) => Math.hypot(handle.x - at.x, handle.y - at.y);
  const [nearest] = handlesOf(box).sort((a, b) => distance(a) - distance(b));
  return !isMiddle && distance(nearest) <= reach ? nearest.anchor : undefined;
}

export function paintSelection({ box }: Area): Overlay {
  let wasStroking = map.isStroking;
  return (brush) => {
    // A stroke paints only near the finger, and the whole selection changes when one starts or ends.
    if (wasStroking !== map.isStroking) map.redraw();
    wasStroking = map.isStroking;
    const { context, view, ink } = brush;
    context.fillStyle = ink.accent;
    context.globalAlpha = map.isStroking ? 0.05 : 0.12;
    context.fillRect(...pixelRect(view, box));
    if (map.isStroking) return;
    context.globalAlpha = 1;
    outlineBox(brush, box, ink.accent);
    context.fillStyle = ink.room;
    context.strokeStyle = ink.accent;
    context.lineWidth = 2.5 * view.density;
    for (const { x, y } of handlesOf(box)) {
      context.beginPath();
      context.arc(pixelX(view, x), pixelY(view, y), HANDLE * view.density, 0, 2 * Math.PI);
      context.fill();
      context.stroke();
    }
  };
}
