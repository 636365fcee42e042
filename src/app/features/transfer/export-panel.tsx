import { Box, Dices, Grid3x3, Image, type LucideIcon, Printer, Puzzle } from "lucide-react";
import { useMemo, useState } from "react";
import { dungeonFileName, writeDungeon } from "../../../floors/file/write";
import { FORMATS, type Format } from "../../../formats/out/formats";
import { useDocument } from "../../state/document";
import { Panel } from "../../ui/panel";
import { Row } from "../../ui/row";
import { noteExported } from "../saving/receive";
import { Deliver } from "./deliver";
import { nameAndSize } from "./file-size";
import { FormatPanel } from "./format-panel";

const ICONS: Record<Format, LucideIcon> = {
  png: Image,
  print: Printer,
  uvtt: Dices,
  glb: Box,
  tiled: Grid3x3,
  pieces: Puzzle,
};

export default function ExportPanel() {
  const dungeon = useDocument((state) => state.dungeon);
  const [format, setFormat] = useState<Format>();
  const file = useMemo(
    () => new File([writeDungeon(dungeon)], dungeonFileName(dungeon), { type: "application/json" }),
    [dungeon],
  );
  if (format) return <FormatPanel format={format} onBack={() => setFormat(undefined)} />;
  return (
    <Panel title="Export">
      <section className="transfer-section">
        <h3>Dungeon file</h3>
        <p className="hint">Every floor, with nothing left out: {nameAndSize(file)}</p>
        <Deliver file={file} onDelivered={noteExported} />
      </section>
      <section>
        <h3>Other formats</h3>
        <ul className="rows">
          {(Object.keys(FORMATS) as Format[]).map((id) => (
            <Row
              key={id}
              icon={ICONS[id]}
              title={FORMATS[id].name}
              detail={FORMATS[id].about}
              onClick={() => setFormat(id)}
            />
          ))}
        </ul>
      </section>
    </Panel>
  );
}
