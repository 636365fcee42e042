import { createRequire } from "node:module";
import { createCanvas, GlobalFonts, Path2D as NodePath } from "@napi-rs/canvas";
import type { Context, Surface } from "../canvas/paint/surface";

GlobalFonts.registerFromPath(
  createRequire(import.meta.url).resolve("@fontsource/alegreya/files/alegreya-latin-700-normal.woff2"),
  "Alegreya",
);

/** Lets the page's painter run in Node. */
export const NODE_SURFACE: Surface = {
  picture(width, height) {
    const canvas = createCanvas(width, height);
    const context = canvas.getContext("2d") as unknown as Context;
    return { image: canvas as unknown as CanvasImageSource, context, width, height };
  },
  path: (data) => new NodePath(data) as unknown as Path2D,
};
