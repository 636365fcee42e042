import { type Overlay, outlineBox } from "../../../canvas/paint/overlay";
import { namesNear } from "../../../canvas/paint/room-names";
import type { Brush } from "../../../canvas/paint/sprites";
import { pixelX, pixelY } from "../../../canvas/paint/view";
import type { Box, Thing } from "../../../floors/model";
import type { Located } from "../../../floors/partners";
import { sheetInView, useDocument } from "../../state/document";

/** A room's name is written across its room, and one square's frame would cut through the letters. */
function frameOf(brush: Brush, thing: Thing): Box {
  const square = { x: thing.x, y: thing.y, width: 1, height: 1 };
  return namesNear(brush, sheetInView(), square).find(({ label }) => label === thing)?.box ?? square;
}

/** Frames a thing and its partners on the floor in view, and joins them with dashed lines. */
export const pairOverlay =
  (own: Located, partners: readonly Located[]): Overlay =>
  (brush) => {
    const { context, view, ink } = brush;
    const { level } = useDocument.getState();
    const shown = [own, ...partners].filter((located) => located.level === level);
    for (const { thing } of shown) {
      outlineBox(brush, frameOf(brush, thing), ink.accent, thing === own.thing ? 3 : 2);
    }
    if (own.level !== level) return;
    context.strokeStyle = ink.accent;
    context.lineWidth = 2 * view.density;
    context.setLineDash([4 * view.density, 5 * view.density]);
    context.beginPath();
    for (const { thing } of shown) {
      const [across, down] = [thing.x - own.thing.x, thing.y - own.thing.y];
      const length = Math.max(Math.abs(across), Math.abs(down));
      if (length < 2) continue;
      // Each end stops at its frame, and leaves the glyph clear.
      const [x, y] = [across / length / 2, down / length / 2];
      context.moveTo(pixelX(view, own.thing.x + 0.5 + x), pixelY(view, own.thing.y + 0.5 + y));
      context.lineTo(pixelX(view, thing.x + 0.5 - x), pixelY(view, thing.y + 0.5 - y));
    }
    context.stroke();
  };
