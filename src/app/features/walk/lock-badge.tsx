import { KeyRound } from "lucide-react";
import type { Badge } from "../../../floors/lock-marks";

/** The colour and letter that a lock and its opener wear on the map. */
export function LockBadge({ badge: { mark } }: { badge: Badge }) {
  return (
    <span className="walk-badge" style={{ background: mark?.colour }}>
      {mark?.letter ?? <KeyRound size={13} aria-hidden />}
    </span>
  );
}
