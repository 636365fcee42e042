import { WandSparkles } from "lucide-react";
import { lazy } from "react";
import { openPanel } from "../../state/panels";
import { Button } from "../../ui/button";
import type { Feature } from "../feature";
import { useSelection } from "../select/selection";

const DraftPanel = lazy(() => import("./draft-panel"));

const open = () => openPanel(<DraftPanel area={useSelection.getState().selection?.area.box} />);

function DraftButton() {
  const hasArea = useSelection(({ selection }) => !!selection);
  return (
    <Button look="primary" icon={WandSparkles} onClick={open}>
      {hasArea ? "Redraft" : "Draft"}
    </Button>
  );
}

export default {
  controls: [{ order: 10, slot: "thumb", Component: DraftButton }],
  shortcuts: [{ keys: ["g"], label: "Draft from words", run: open }],
} satisfies Feature;
