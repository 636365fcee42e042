import { useEffect, useState } from "react";
import { watchFrames } from "../state/map";

/** Whether something holds of the map, which lives outside React. It is asked whenever the map is painted. */
export function useEachFrame(holds: () => boolean): boolean {
  const [isSo, setSo] = useState(false);
  useEffect(() => {
    let was: boolean | undefined;
    // Even a state that does not change costs React some work.
    return watchFrames(() => {
      const is = holds();
      if (is !== was) setSo(is);
      was = is;
    });
  }, [holds]);
  return isSo;
}
