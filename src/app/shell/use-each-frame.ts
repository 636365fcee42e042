import { useEffect, useId, useState } from "react";
import { setOverlay } from "../state/map";

/** Whether something holds of the map, which lives outside React. It is asked whenever the map is painted. */
export function useEachFrame(holds: () => boolean): boolean {
  const id = useId();
  const [isSo, setSo] = useState(false);
  useEffect(() => {
    let was: boolean | undefined;
    // Even a state that does not change costs React some work.
    setOverlay(id, () => {
      const is = holds();
      if (is !== was) setSo(is);
      was = is;
    });
    return () => setOverlay(id, undefined);
  }, [id, holds]);
  return isSo;
}
