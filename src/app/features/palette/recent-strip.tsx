import { Ellipsis } from "lucide-react";
import { usePalette } from "../../state/palette";
import { Button, IconButton } from "../../ui/button";
import { Glyph } from "../../ui/glyph";
import { choicesAtHand, choose, useRecents } from "./choices";
import "./palette.css";

const SHOWN = 4;

export default function RecentStrip({ onMore }: { onMore(): void }) {
  const { palette } = usePalette();
  const choices = choicesAtHand(palette, useRecents().keys).slice(0, SHOWN);
  const [inHand] = choices;
  // In a fixed order, so that a button does not move when it is pressed.
  const steady = choices.toSorted((a, b) => (a.key < b.key ? -1 : 1));
  return (
    <fieldset className="recent-strip" aria-label="At hand">
      {steady.map((choice) => (
        <Button
          key={choice.key}
          look="quiet"
          aria-label={`Place ${choice.name}`}
          title={choice.name}
          aria-pressed={choice === inHand}
          onClick={() => choose(choice)}
        >
          <Glyph kind={choice.kind} size={24} />
          {choice === inHand && <span>{choice.name}</span>}
        </Button>
      ))}
      <IconButton icon={Ellipsis} label="More to place" onClick={onMore} />
    </fieldset>
  );
}
