import { type PointerEvent, type RefObject, useRef } from "react";

/** How far a finger pulls, in CSS pixels, for it to count. */
const SWIPE = 64;

/** Props for a handle by which a finger pulls `sheet` down. Its CSS reads how far from `--pulled`. */
export function useSwipeDown(sheet: RefObject<HTMLElement | null>, onSwipe: () => void) {
  const grabbedAt = useRef(0);
  const pullOf = ({ pointerType, clientY }: PointerEvent) =>
    pointerType === "touch" ? Math.max(0, clientY - grabbedAt.current) : 0;
  const show = (pull: number) => sheet.current?.style.setProperty("--pulled", `${pull}px`);
  return {
    onPointerDown(event: PointerEvent) {
      grabbedAt.current = event.clientY;
    },
    onPointerMove: (event: PointerEvent) => show(pullOf(event)),
    onPointerCancel: () => show(0),
    onPointerUp(event: PointerEvent) {
      show(0);
      if (pullOf(event) > SWIPE) onSwipe();
    },
  };
}
