import type { Overlay } from "../../../canvas/paint/overlay";
import { isTooFarToInk, paintOverview } from "../../../canvas/paint/overview";
import { blocksOf, insideRing, runsOf } from "../../../canvas/paint/runs";
import { pixelRect, visibleBox } from "../../../canvas/paint/view";
import { sidesOf } from "../../../floors/flood";
import { ROCK } from "../../../floors/grid";
import { offsetsOf } from "../../../floors/plan/plan";
import { stackOf } from "../../../floors/plan/stack";
import { useDocument } from "../../state/document";
import { setOverlay } from "../../state/map";
import { useGhost } from "./ghost-chip";

const paintGhost: Overlay = (brush) => {
  const { dungeon, level } = useDocument.getState();
  const stack = stackOf(dungeon);
  const other = level + ((useGhost.getState().ghost === "above") === (stack.direction === "up") ? 1 : -1);
  if (!stack.layouts[other - 1]) return;
  const offsets = offsetsOf(stack);
  const [here, there] = [offsets[level - 1], offsets[other - 1]];
  const view = { ...brush.view, x: brush.view.x + here.x - there.x, y: brush.view.y + here.y - there.y };
  const { grid } = stack.layouts[other - 1];
  const { context, ink } = brush;
  const visible = insideRing(grid, visibleBox(view, 1));
  context.globalAlpha = 0.3;
  const { sheet } = dungeon.floors[other - 1];
  if (isTooFarToInk(sheet, view)) return paintOverview({ ...brush, view }, sheet, visible);
  context.fillStyle = ink.wall;
  context.globalAlpha = 0.13;
  const isOpen = (index: number) => Number(grid.tiles[index] !== ROCK);
  for (const block of blocksOf(grid, visible, isOpen)) context.fillRect(...pixelRect(view, block));
  context.globalAlpha = 0.45;
  const line = Math.round(view.density);
  for (const [side, step] of sidesOf(grid).entries()) {
    const isAcross = side % 2 === 0;
    const edges = runsOf(
      grid,
      visible,
      isAcross ? "rows" : "columns",
      (index) => isOpen(index) & ~isOpen(index + step),
    );
    for (const [, x, y, length] of edges) {
      const edge = {
        x: x + Number(side === 1),
        y: y + Number(side === 2),
        width: isAcross ? length : 0,
        height: isAcross ? 0 : length,
      };
      const [left, top, width, height] = pixelRect(view, edge);
      context.fillRect(left, top, width + line, height + line);
    }
  }
};

useGhost.subscribe(({ ghost }) => setOverlay("ghost", ghost && paintGhost));
