import { LocateFixed } from "lucide-react";
import { visibleBox } from "../../canvas/paint/view";
import { overlapOf } from "../../floors/boxes";
import { gridOf, openBox } from "../../floors/grid";
import { memo } from "../../floors/memo";
import { fitFloor } from "../state/camera";
import { sheetInView } from "../state/document";
import { map } from "../state/map";
import { Button } from "../ui/button";
import { useEachFrame } from "./use-each-frame";

const drawnBox = memo(openBox);

function isOutOfSight(): boolean {
  const drawn = drawnBox(gridOf(sheetInView()));
  const seen = drawn && overlapOf(drawn, visibleBox(map.viewport.view));
  return !!seen && (seen.width <= 0 || seen.height <= 0);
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
