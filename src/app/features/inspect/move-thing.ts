import { siteFor, withLeaves } from "../../../canvas/tools/siting";
import type { Tool } from "../../../canvas/tools/tool";
import { editSheet } from "../../../floors/edit-dungeon";
import { growToHold, putThings, removeThings } from "../../../floors/edit-sheet";
import { type Dungeon, sameSquare, sheetAt, type Thing } from "../../../floors/model";
import { thingsAt } from "../../../floors/things";
import { kindOf, knowsKind } from "../../../palette/lookup";
import { edit, useDocument } from "../../state/document";
import { usePalette } from "../../state/palette";

/** Carries a thing to a square of the floor in view, which need not be its own. A chest takes the key inside it. */
export const moveThing =
  (from: number, thing: Thing): Tool =>
  (host) => {
    const { palette } = usePalette.getState();
    const { level } = useDocument.getState();
    // Nothing is known of a question mark, so it may stand in a wall too.
    const kind = { ...kindOf(palette, thing.kind), ...(!knowsKind(palette, thing.kind) && { wall: true }) };
    const noun = kind.name.toLowerCase();
    let added: Thing[] = [];
    let objection: string | undefined;

    const source = host.dungeon().floors[from - 1]?.sheet;
    const inside =
      thing.kind === "chest" && source ? thingsAt(source.things, thing).filter((other) => other.kind === "key") : [];
    const carried = source?.things.includes(thing) ? [...withLeaves(source, thing), ...inside] : [];
    const moved = (dungeon: Dungeon) => {
      const without = editSheet(dungeon, from, (sheet) => removeThings(sheet, (other) => carried.includes(other)));
      return editSheet(without, level, (sheet) => putThings(growToHold(sheet, added), added));
    };
    const isTaken = (next: Thing) =>
      thingsAt(host.sheet().things, next).some((other) => other.kind === next.kind && !carried.includes(other));

    return {
      move(aim) {
        const site = carried.length ? siteFor(host.sheet(), kind, aim) : "Has changed since it was picked up";
        added =
          typeof site === "string"
            ? []
            : site.flatMap((square) => [thing, ...inside].map((one) => ({ ...one, ...square })));
        objection = typeof site === "string" ? site : added.some(isTaken) ? "One is there already" : undefined;
        return objection ? { label: objection } : { sheet: sheetAt(moved(host.dungeon()), level), target: added[0] };
      },
      finish() {
        if (objection) host.say(`${kind.name}: ${objection.toLowerCase()}`);
        else if (level !== from || !added.some((next) => sameSquare(next, thing))) edit(`Move ${noun}`, moved);
      },
    };
  };
