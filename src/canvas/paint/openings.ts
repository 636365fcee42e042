import { COMPASS, type Compass } from "../../floors/model";
import type { Brush } from "./sprites";
import { paintLetter } from "./symbols";

/** A door, panel, window or cracked wall, as it fits its passage. Each is drawn for a passage running north. */
export interface Opening {
  readonly kind: string;
  readonly style?: string;
  readonly eastWest: boolean;
  /** Whether there is a wall to hang it on, to its left and its right. */
  readonly jambs: readonly [boolean, boolean];
  readonly oneWay?: Compass;
}

export const OPENING_KINDS: ReadonlySet<string> = new Set(["door", "panel", "window", "cracked_wall"]);

const RUBBLE = "M-.5-.36H.5V.36H-.5Z";
const CRACKS = "M-.02-.36L.1-.16L-.1.02L.08.18L-.02.36M.1-.16L.32-.2M-.1.02L-.33.1M.08.18L.27.14";
const ARROW = "M0-.62L.22-.3H-.22Z";

export function paintOpening(brush: Brush, opening: Opening): void {
  const { context, surface, ink } = brush;
  context.save();
  if (opening.eastWest) context.rotate(Math.PI / 2);
  context.lineWidth = 0.06;
  context.strokeStyle = ink.wall;
  context.fillStyle = ink.room;
  if (opening.kind === "door") paintDoor(brush, opening);
  else if (opening.kind === "window") {
    context.fillStyle = ink.shallow;
    for (const draw of ["fillRect", "strokeRect"] as const) context[draw](-0.24, -0.55, 0.48, 1.1);
    context.strokeRect(-0.08, -0.55, 0.16, 1.1);
  } else if (opening.kind === "cracked_wall") {
    context.fillStyle = ink.shade;
    context.fill(surface.path(RUBBLE));
    context.stroke(surface.path(RUBBLE + CRACKS));
  } else {
    context.fillStyle = ink.wall;
    for (const x of [-0.5, 0.2]) context.fillRect(x, -0.06, 0.3, 0.12);
  }
  context.restore();

  // The usual S in a wall. It has no badge behind it, or it would pass for the lock of switch S.
  if (opening.kind === "panel") paintLetter(brush, "S", 0.92, ink.secret, ink.room);
  if (opening.oneWay) {
    context.save();
    context.rotate((COMPASS.indexOf(opening.oneWay) * Math.PI) / 2);
    context.fillStyle = ink.accent;
    context.fill(surface.path(ARROW));
    context.restore();
  }
}

function paintDoor({ context, ink }: Brush, { style, jambs }: Opening): void {
  const [left, right] = [jambs[0] ? -0.36 : -0.5, jambs[1] ? 0.36 : 0.5];
  if (style !== "arch" && style !== "portcullis") {
    for (const draw of ["fillRect", "strokeRect"] as const) context[draw](left, -0.2, right - left, 0.4);
  }
  context.fillStyle = ink.wall;
  const depth = style === "arch" ? 0.16 : 0.07;
  if (jambs[0]) context.fillRect(-0.5, -depth, 0.16, 2 * depth);
  if (jambs[1]) context.fillRect(0.34, -depth, 0.16, 2 * depth);
  if (style === "arch") for (const x of [-0.26, -0.06, 0.14]) context.fillRect(x, -0.02, 0.12, 0.04);
  if (style !== "portcullis") return;
  for (const x of [-0.21, 0, 0.21]) {
    context.beginPath();
    context.arc(x, 0, 0.075, 0, 2 * Math.PI);
    context.fill();
  }
}
