import { Stamp } from "lucide-react";
import { useEffect, useState } from "react";
import { cornersOf } from "../../../floors/boxes";
import { LIMITS } from "../../../floors/limits";
import { floorName } from "../../../floors/model";
import { useDocument } from "../../state/document";
import { reveal } from "../../state/map";
import { closePanel } from "../../state/panels";
import { Button } from "../../ui/button";
import { Panel } from "../../ui/panel";
import { Row } from "../../ui/row";
import { Thumbnail } from "../../ui/thumbnail";
import { NumberEditor } from "../inspect/number-editor";
import { duplicate, labelOfRoom, resize, saveStamp } from "./actions";
import { useSelection } from "./selection";

export function SelectionPanel() {
  const { selection } = useSelection();
  const dungeon = useDocument((state) => state.dungeon);
  const [name, setName] = useState(() => (selection && labelOfRoom(selection)?.name) ?? "");
  useEffect(() => {
    if (selection) reveal(selection.level, cornersOf(selection.area.box));
    else closePanel();
  }, [selection]);
  if (!selection) return null;
  const { box, isRoom } = selection.area;
  const title = isRoom ? "Room" : "Area";
  const unnamed = `${title} ${box.width} by ${box.height}`;
  const side = { min: 1, max: LIMITS.side, whole: true };
  const otherFloors = dungeon.floors
    .map(({ sheet }, index) => ({ sheet, level: index + 1 }))
    .filter(({ level }) => level !== selection.level);
  return (
    <Panel title={title} size="half">
      <form
        className="save-stamp"
        onSubmit={(event) => {
          event.preventDefault();
          saveStamp(name.trim() || unnamed);
        }}
      >
        <input
          aria-label="Stamp name"
          placeholder={unnamed}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Button type="submit" icon={Stamp}>
          Save as stamp
        </Button>
      </form>
      <NumberEditor
        field={{ ...side, label: "Width" }}
        value={box.width}
        stepsOnly
        onChange={(width = 1) => resize(width, box.height)}
      />
      <NumberEditor
        field={{ ...side, label: "Height" }}
        value={box.height}
        stepsOnly
        onChange={(height = 1) => resize(box.width, height)}
      />
      <fieldset className="field">
        <legend>Copy to another floor</legend>
        {!otherFloors.length && <small>This dungeon has only one floor so far.</small>}
        <ul className="rows">
          {otherFloors.map(({ sheet, level }) => (
            <Row
              key={level}
              picture={<Thumbnail sheet={sheet} />}
              title={floorName(dungeon, level)}
              onClick={() => duplicate(level)}
            />
          ))}
        </ul>
      </fieldset>
    </Panel>
  );
}
