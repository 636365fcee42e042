import { useEffect, useRef } from "react";
import { paintFloor } from "../../canvas/paint/floor";
import type { Overlay } from "../../canvas/paint/overlay";
import { type Context, WEB_SURFACE } from "../../canvas/paint/surface";
import { viewFitting } from "../../canvas/paint/view";
import { growBox } from "../../floors/boxes";
import { gridOf, openBox } from "../../floors/grid";
import type { Box, Sheet } from "../../floors/model";
import { map } from "../state/map";
import { usePalette } from "../state/palette";
import { useInk } from "../state/settings";

interface ThumbnailProps {
  readonly sheet: Sheet;
  /** What to frame, if not everything open. */
  readonly box?: Box;
  readonly overlay?: Overlay;
  /** Leave it out where the words beside the picture say it all. */
  readonly label?: string;
  /** Gives it its size, if not 56 px square. */
  readonly className?: string;
}

/** A whole floor, painted to fit. */
export function Thumbnail({ sheet, box, overlay, label, className = "" }: ThumbnailProps) {
  const ref = useRef<HTMLCanvasElement>(null);
  const ink = useInk();
  const palette = usePalette((state) => state.palette);
  useEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const observer = new ResizeObserver(() => {
      const { density } = map.viewport;
      canvas.width = canvas.clientWidth * density;
      canvas.height = canvas.clientHeight * density;
      const framed = box ?? openBox(gridOf(sheet));
      if (!framed || !canvas.width || !canvas.height) return;
      const view = viewFitting(growBox(framed, 1), canvas.width, canvas.height, density);
      const context = canvas.getContext("2d") as unknown as Context;
      paintFloor(context, sheet, view, { ink, palette });
      overlay?.({ context, view, ink, surface: WEB_SURFACE });
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [sheet, box, overlay, ink, palette]);
  return <canvas ref={ref} className={`thumbnail ${className}`} role="img" aria-label={label} aria-hidden={!label} />;
}
