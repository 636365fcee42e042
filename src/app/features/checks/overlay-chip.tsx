import { X } from "lucide-react";
import { Button } from "../../ui/button";
import { OVERLAY_NAMES, useChecks } from "./store";

/** Says what is drawn over the map, and takes it off. */
export function OverlayChip() {
  const overlay = useChecks((state) => state.overlay);
  return (
    overlay && (
      <Button
        look="floating"
        icon={X}
        aria-label={`Hide overlay: ${OVERLAY_NAMES[overlay]}`}
        onClick={() => useChecks.setState({ overlay: undefined })}
      >
        {OVERLAY_NAMES[overlay]}
      </Button>
    )
  );
}
