import { X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { anchored, type Camera, framing, RESTING_SCALE, toMap } from "../../../canvas/camera";
import type { Point } from "../../../canvas/paint/view";
import { listenToPointers } from "../../../canvas/pointer-input";
import { boxAround } from "../../../floors/boxes";
import { indexAt, squareAt } from "../../../floors/grid";
import type { Box, Place } from "../../../floors/model";
import type { Session } from "../../../preview/play/session";
import { shownAt } from "../../../preview/play/walk";
import { levelName, placeName } from "../../../preview/play/words";
import { isGround, isOpen } from "../../../preview/play/world";
import { strideOf } from "../../../preview/view/pose";
import { Button, IconButton } from "../../ui/button";
import { ExploredMap } from "./explored-map";
import { watchSize } from "./watch-size";
import "./maps.css";

export function Minimap({ session, onOpen }: { session: Session; onOpen(): void }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const map = new ExploredMap(canvas, session, 11);
    const stop = new AbortController();
    stop.signal.addEventListener(
      "abort",
      session.subscribe(() => map.width && map.draw(session.walk, true)),
    );
    watchSize(canvas, map, () => map.draw(session.walk, true), stop.signal);
    return () => stop.abort();
  }, [session]);
  return (
    <button type="button" className="walk-minimap" aria-label="Open the map" title="Open the map" onClick={onOpen}>
      <canvas ref={ref} />
    </button>
  );
}

function exploredBox({ world, explored }: Session, level: number): Box {
  const { grid } = world.stack.layouts[level - 1];
  const seen = explored.on(level);
  const squares = Array.from(seen.keys()).flatMap((index) => (seen[index] ? squareAt(grid, index) : []));
  return boxAround(squares) ?? grid;
}

/** The room that the bars above and below the full map take, in pixels. */
const BARS = 80;

/** Shows a level on a canvas that can be dragged and pinched, and tells of taps on its explored squares. */
function browse(
  canvas: HTMLCanvasElement,
  session: Session,
  level: number,
  onTap: (place?: Place) => void,
  signal: AbortSignal,
) {
  const { world, walk, explored } = session;
  const map = new ExploredMap(canvas, session);
  const party = shownAt(world, walk).level === level ? strideOf(world, walk, true) : undefined;
  let camera: Camera;
  let finger: Point;
  let chosen: Place | undefined;
  const paint = () => map.paint(level, camera, party, chosen);
  const moveView = (from: Point, to: Point, zoom: number) => {
    camera = anchored(toMap(camera, from), to, camera.scale * zoom);
    paint();
  };
  const fit = () => {
    const clear = { x: 0, y: BARS, width: map.width, height: map.height - 2 * BARS };
    camera = framing(exploredBox(session, level), clear, RESTING_SCALE, 1);
    paint();
  };
  const ignore = () => {};
  const handlers = {
    strokeStart(at: Point) {
      finger = at;
    },
    strokeMove(at: Point) {
      moveView(finger, at, 1);
      finger = at;
    },
    strokeEnd(wasTap: boolean) {
      if (!wasTap) return;
      const { x, y } = toMap(camera, finger);
      const place = { level, x: Math.floor(x), y: Math.floor(y) };
      const isSeen = explored.on(level)[indexAt(world.stack.layouts[level - 1].grid, place.x, place.y)];
      chosen = isSeen && isOpen(world, place) && !session.scene.show ? place : undefined;
      onTap(chosen);
      paint();
    },
    moveView,
    strokeCancel: ignore,
    viewSettled: ignore,
    manyFingerTap: ignore,
  };
  watchSize(canvas, map, fit, signal);
  listenToPointers(canvas, handlers, signal);
}

export function FullMap({ session, onClose }: { session: Session; onClose(): void }) {
  const { world, walk, explored } = session;
  const ref = useRef<HTMLCanvasElement>(null);
  const [level, showLevel] = useState(shownAt(world, walk).level);
  const [chosen, choose] = useState<Place>();
  useEffect(() => {
    const stop = new AbortController();
    choose(undefined);
    browse(ref.current as HTMLCanvasElement, session, level, choose, stop.signal);
    return () => stop.abort();
  }, [session, level]);
  const goThere = (place: Place) => {
    session.goTo(place);
    onClose();
  };
  return (
    <section className="walk-full-map" aria-label="Explored map">
      <canvas ref={ref} role="img" aria-label={`What you have seen of ${levelName(world, level)}`} />
      <header>
        <h2>{levelName(world, level)}</h2>
        <IconButton look="floating" icon={X} label="Close the map" onClick={onClose} autoFocus />
      </header>
      <footer>
        {chosen ? (
          <Button look="primary" onClick={() => goThere(chosen)}>
            Go to {placeName(world, chosen)}
          </Button>
        ) : (
          !session.scene.show && <p className="hint">Tap a square to go there</p>
        )}
        <fieldset aria-label="Explored floors">
          {world.sheets
            .map((_, index) => index + 1)
            .map((floor) => (
              <Button
                key={floor}
                look="quiet"
                aria-label={levelName(world, floor)}
                aria-pressed={floor === level}
                disabled={!explored.has(floor)}
                onClick={() => showLevel(floor)}
              >
                {isGround(world, floor) ? "Ground" : floor}
              </Button>
            ))}
        </fieldset>
      </footer>
    </section>
  );
}
