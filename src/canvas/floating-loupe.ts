import { growBox } from "../floors/boxes";
import type { Sheet } from "../floors/model";
import { sameValue } from "../floors/same-value";
import { type Marks, magnify } from "./marks";
import { LOUPE_MOUNT } from "./paint/loupe";
import type { Scene } from "./paint/scene";
import { type Context, WEB_SURFACE } from "./paint/surface";
import type { View } from "./paint/view";

/** The loupe on a canvas of its own, which holds still while tiles slide under it. */
export class FloatingLoupe {
  readonly element = Object.assign(document.createElement("canvas"), { className: "map-loupe", hidden: true });
  private last?: { sheet: Sheet; marks?: Marks };

  show(view: View, scene: Scene, marks?: Marks): void {
    const { element, last } = this;
    if (scene.sheet === last?.sheet && sameValue(marks, last.marks)) return;
    this.last = { sheet: scene.sheet, marks };
    element.hidden = !marks?.loupe;
    if (!marks?.loupe) return;
    const { density } = view;
    const { x, y, width, height } = growBox(marks.loupe.place, LOUPE_MOUNT);
    Object.assign(element, { width: width * density, height: height * density });
    element.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px`;
    const context = element.getContext("2d") as unknown as Context;
    context.translate(-Math.round(x * density), -Math.round(y * density));
    magnify({ context, view, ink: scene.ink, surface: WEB_SURFACE }, scene, marks);
  }
}
