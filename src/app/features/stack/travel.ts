import { floorName, type Place, type Square, sameSquare } from "../../../floors/model";
import { joinsAt, placeOf, stackOf } from "../../../floors/plan/stack";
import { flyTo } from "../../state/camera";
import { useDocument } from "../../state/document";
import { flash } from "../../state/map";
import { notify } from "../../state/notices";

/** Goes to the other end of the lift or stairs on a square of the floor in view. False if there is none. */
export function goThrough(square: Square): boolean {
  const { dungeon, level } = useDocument.getState();
  const stack = stackOf(dungeon);
  // In a stairwell a tap goes on, and the way back is offered.
  const [onward, other] = joinsAt(stack, placeOf(level, square)).toReversed();
  if (!onward) {
    const { wayOn } = stack.ends[level - 1];
    const surfaces = level === dungeon.floors.length && !!wayOn && sameSquare(wayOn, square);
    if (surfaces) notify("This lift comes out on the ground.");
    return surfaces;
  }
  const arrive = (place: Place) => {
    flyTo(place.level, [place]);
    flash([place]);
  };
  arrive(onward.to);
  const way = onward.to.level > level === (stack.direction === "up") ? "Up" : "Down";
  notify(`${way} the ${onward.kind} to ${floorName(dungeon, onward.to.level)}`, {
    action: other && { label: `Floor ${other.to.level} instead`, run: () => arrive(other.to) },
  });
  return true;
}
