import { LocateFixed } from "lucide-react";
import { visibleBox } from "../../canvas/paint/view";
import { overlapOf } from "../../floors/boxes";
import { boxOf } from "../../floors/grid";
import { fitFloor } from "../state/camera";
import { sheetInView } from "../state/document";
import { map } from "../state/map";
import { Button } from "../ui/button";
import { useEachFrame } from "./use-each-frame";

const OPEN = /[^#]/;

/** It reads the rows in view, as decoding a large floor after every stroke would cost more than painting it. */
function isOutOfSight(): boolean {
  const sheet = sheetInView();
  const own = boxOf(sheet);
  const { x, y, width, height } = overlapOf(own, visibleBox(map.viewport.view));
  const rows = width > 0 && height > 0 ? sheet.tiles.slice(y - own.y, y - own.y + height) : [];
  const shows = rows.some((row) => OPEN.test(row.slice(x - own.x, x - own.x + width)));
  return !shows && sheet.tiles.some((row) => OPEN.test(row));
}

/** Rock goes on for ever, so a view that has left the floor behind is offered the way back. */
export function WayBack() {
  const isLost = useEachFrame(isOutOfSight);
  return (
    isLost && (
      <Button look="floating" className="map-offer" icon={LocateFixed} onClick={fitFloor}>
        Back to the floor
      </Button>
    )
  );
}
