import Konva from "konva/lib/Core";
import type { Layer as KonvaLayer } from "konva/lib/Layer";
import { useLayoutEffect, useRef, useState } from "react";
import { Layer, Shape, Stage } from "react-konva/lib/ReactKonvaCore";
import type { MapController } from "./map-controller";
import type { Context } from "./paint/surface";
import { listenToPointers } from "./pointer-input";

/** The map: one viewport-sized layer with one shape, which paints only what shows. It fills the window. */
export function MapStage({ controller, label }: { controller: MapController; label: string }) {
  const element = useRef<HTMLDivElement>(null);
  const layer = useRef<KonvaLayer>(null);
  const { viewport } = controller;
  const [size, setSize] = useState({ width: viewport.width, height: viewport.height });
  Konva.pixelRatio = viewport.density;

  useLayoutEffect(() => {
    const map = element.current as HTMLDivElement;
    const unmounted = new AbortController();
    listenToPointers(map, controller, unmounted.signal);
    controller.redraw = () => {
      const { x, y, scale } = controller.viewport.camera;
      // A canvas has no elements to find, so this is how a script learns where a square is on the screen.
      map.dataset.camera = `${x} ${y} ${scale}`;
      layer.current?.batchDraw();
    };
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      // A hidden page has no size, and a canvas without one cannot be painted on.
      if (!width || !height) return;
      Object.assign(controller.viewport, { width, height });
      // Zooming the page, or moving it to another screen, changes the density too.
      layer.current?.getCanvas().setPixelRatio(controller.viewport.density);
      setSize({ width, height });
      controller.redraw();
    });
    observer.observe(map);
    return () => {
      unmounted.abort();
      observer.disconnect();
    };
  }, [controller]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the map takes the arrow keys
    <div ref={element} className="map" role="application" aria-label={label} tabIndex={0}>
      <Stage {...size} listening={false}>
        <Layer ref={layer} listening={false}>
          <Shape
            sceneFunc={({ _context: context }) => {
              context.resetTransform();
              controller.paint(context as unknown as Context);
            }}
          />
        </Layer>
      </Stage>
    </div>
  );
}
