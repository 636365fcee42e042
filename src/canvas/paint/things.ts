import { growBox, inBox } from "../../floors/boxes";
import { type Grid, passageAt, ROCK, tileAt } from "../../floors/grid";
import { type Badge, badgeOf, type LockMarks } from "../../floors/lock-marks";
import { memo } from "../../floors/memo";
import { type Box, COMPASS, type Compass, sameSquare, type Thing } from "../../floors/model";
import { offsetOf, thingsIn } from "../../floors/things";
import { kindOf, knowsKind } from "../../palette/lookup";
import type { Palette } from "../../palette/model";
import type { Ink } from "./ink";
import { OPENING_KINDS, type Opening, paintOpening } from "./openings";
import { type Brush, sprite, spriteScale } from "./sprites";
import { paintBadge, paintGlyph } from "./symbols";
import { pixelX, pixelY } from "./view";

interface ThingStyle {
  readonly palette: Palette;
  readonly marks: LockMarks;
}

/** All that decides how a thing looks, so that things which look alike share a sprite. */
interface Look {
  readonly kind: string;
  readonly opening?: Opening;
  readonly badge?: Badge;
  readonly facing?: Compass;
  /** It shares its square, so it is drawn small. */
  readonly small: boolean;
}

const COLOURS = new Map<string, keyof Ink>([
  ["pack", "danger"],
  ["trap", "danger"],
  ["entrance", "accent"],
  ["exit", "accent"],
  ["lift", "accent"],
  ["stairs", "accent"],
  ["goal", "accent"],
  ["pin", "secret"],
]);

/** A sprite is this many squares wide, to leave space for a badge or an arrow. */
const SPRITE_SPAN = 1.4;
/** From afar, symbols outgrow their squares a little to stay near this many pixels. */
const LEGIBLE = 15;
const MOST_ENLARGED = 1.35;
const CORNERS = [
  [-0.2, -0.2],
  [0.22, 0.22],
  [0.22, -0.2],
  [-0.2, 0.22],
];
const FACING_MARK = "M0-.68L.15-.5H-.15Z";

let palettesSeen = 0;
const paletteNumber = memo((_palette: Palette) => ++palettesSeen);

/** Most things are only their kind, and are spared the cost of JSON on every frame. */
const keyOf = (look: Look): string =>
  look.opening || look.badge || look.facing || look.small ? JSON.stringify(look) : `kind ${look.kind}`;

export function paintThings(brush: Brush, grid: Grid, all: readonly Thing[], within: Box, style: ThingStyle): void {
  const { context, view } = brush;
  const things = thingsIn(all, growBox(within, 2)).filter(({ kind }) => kind !== "room");
  const scale = spriteScale(view);
  const size = Math.min(Math.max(scale, LEGIBLE * view.density), scale * MOST_ENLARGED);
  const side = 2 * Math.ceil((size * SPRITE_SPAN) / 2);
  const shown = Math.round((side * view.scale) / scale);
  const batch = `${size} ${paletteNumber(style.palette)} `;
  const shows = growBox(within, side / scale / 2);
  let place = 0;
  things.forEach((thing, at) => {
    const crowds = (other?: Thing) => !!other && sameSquare(thing, other) && !offsetOf(thing) && !offsetOf(other);
    place = crowds(things[at - 1]) ? place + 1 : 0;
    const isShared = place > 0 || crowds(things[at + 1]);
    const isSmall = isShared && !OPENING_KINDS.has(thing.kind);
    const [across, down] = isSmall ? CORNERS[place % CORNERS.length] : (offsetOf(thing) ?? [0, 0]);
    const middle = { x: thing.x + 0.5 + across, y: thing.y + 0.5 + down };
    if (!inBox(shows, middle)) return;
    const look = lookOf(thing, grid, style.marks, isShared);
    const { image } = sprite(brush, batch + keyOf(look), () => {
      const picture = brush.surface.picture(side, side);
      picture.context.setTransform(size, 0, 0, size, side / 2, side / 2);
      paintLook({ ...brush, context: picture.context }, look, style.palette);
      return picture;
    });
    context.drawImage(
      image,
      pixelX(view, middle.x) - (shown >> 1),
      pixelY(view, middle.y) - (shown >> 1),
      shown,
      shown,
    );
  });
}

function lookOf(thing: Thing, grid: Grid, marks: LockMarks, isShared: boolean): Look {
  const { kind, x, y } = thing;
  const badge = badgeOf(thing, marks);
  if (!OPENING_KINDS.has(kind)) {
    return { kind, badge, small: isShared, facing: kind === "entrance" ? thing.facing : undefined };
  }
  const eastWest = passageAt(grid, x, y) === "east-west";
  const isWall = (side: number) => tileAt(grid, x + (eastWest ? 0 : side), y + (eastWest ? side : 0)) === ROCK;
  const own = kind === "door" ? { style: thing.style, oneWay: thing.one_way } : {};
  return { kind, badge, small: false, opening: { kind, eastWest, jambs: [isWall(-1), isWall(1)], ...own } };
}

function paintLook(brush: Brush, { kind, opening, badge, facing, small }: Look, palette: Palette): void {
  const { context, surface, ink } = brush;
  context.lineCap = "round";
  context.lineJoin = "round";
  if (opening) paintOpening(brush, opening);
  else {
    const size = small ? 0.68 : 0.98;
    context.scale(size, size);
    const colour = knowsKind(palette, kind) ? ink[COLOURS.get(kind) ?? "wall"] : ink.faint;
    paintGlyph(brush, kindOf(palette, kind), colour);
  }
  if (facing) {
    context.save();
    context.rotate((COMPASS.indexOf(facing) * Math.PI) / 2);
    context.fillStyle = ink.accent;
    context.fill(surface.path(FACING_MARK));
    context.restore();
  }
  if (badge && kind === "door") paintBadge(brush, badge, 0, 0, 0.29);
  else if (badge) paintBadge(brush, badge, 0.33, -0.33, 0.27);
}
