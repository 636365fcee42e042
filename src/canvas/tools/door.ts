import { nearestDoorSpan } from "../../floors/doorways";
import { putThings } from "../../floors/edit-sheet";
import { freshCode, freshLockName, lockLabel, openerFor } from "../../floors/lock-marks";
import type { Dungeon, Lock, LockType, Sheet, Square, Thing } from "../../floors/model";
import { isGate, thingsAt } from "../../floors/things";
import { placing } from "./placing";
import type { Tool, ToolHost } from "./tool";

const barrierAt = (sheet: Sheet, square: Square) => thingsAt(sheet.things, square).find(isGate);

/** What is to be locked or hung at an aim: a chest there, or the doors and panels of the nearest doorway. */
function targetsAt(sheet: Sheet, exact: Square, kind: string, takesChests: boolean): Thing[] {
  const under = thingsAt(sheet.things, { x: Math.floor(exact.x), y: Math.floor(exact.y) });
  const chest = takesChests && under.find((thing) => thing.kind === "chest");
  if (chest) return [chest];
  return nearestDoorSpan(sheet, exact).map((square) => barrierAt(sheet, square) ?? { kind, ...square });
}

/**
 * Hangs a door or a panel in the nearest doorway, locked if `lockType` says so. With none, a second tap locks it with
 * a key. A new lock asks where its opener goes.
 */
export const doorTool =
  (kind: "door" | "panel", lockType?: LockType): Tool =>
  (host) => {
    let targets: Thing[] = [];
    return {
      move({ exact }) {
        targets = targetsAt(host.sheet(), exact, kind, kind === "door");
        return targets.length ? { sheet: putThings(host.sheet(), targets), target: targets[0] } : {};
      },
      finish() {
        const [first] = targets;
        const isThere = targets.every((target) => host.sheet().things.includes(target));
        if (!first) host.say("A door goes across a hall or a doorway");
        else if (isThere && first.lock) host.offerTap(first);
        else if (lockType || isThere) lock(host, targets, lockType ?? "key");
        else host.edit(kind === "door" ? "Add door" : "Add secret door", (sheet) => putThings(sheet, targets));
      },
    };
  };

function lock(host: ToolHost, targets: readonly Thing[], type: LockType): void {
  const lock = freshLock(host.dungeon(), type, targets[0]);
  const locked = targets.map((target) => ({ ...target, lock }));
  host.edit(`Lock ${targets[0].kind}`, (sheet) => putThings(sheet, locked));
  const { message, tool } = openerPrompt(lock);
  host.ask(message, tool);
}

/** A lock that nothing in the dungeon opens yet. */
export const freshLock = (dungeon: Dungeon, type: LockType, { x, y }: Square): Lock =>
  type === "code" ? { type, code: freshCode(dungeon, x * 131 + y) } : { type, name: freshLockName(dungeon) };

/** The request to put down a lock's key, switch or note. */
export function openerPrompt(lock: Lock): { message: string; tool: Tool } {
  const { type } = lock;
  const label = lockLabel(lock) ?? "";
  const name = `${label} ${type}`;
  return {
    message: `Tap where the ${type === "code" ? `note with code ${label}` : name} goes`,
    tool: placing(openerFor(lock), (host, thing) =>
      host.edit(`Place ${thing.kind}`, (sheet) => putThings(sheet, [joined(sheet, thing)])),
    ),
  };
}

/** An opener set down on another of its kind adds to it, so that one key can open two doors. */
function joined(sheet: Sheet, opener: Thing): Thing {
  const old = thingsAt(sheet.things, opener).find(({ kind }) => kind === opener.kind);
  if (!old) return opener;
  return opener.opens
    ? { ...old, opens: [...(old.opens ?? []), ...opener.opens] }
    : { ...old, text: `${old.text ?? ""} ${opener.text}`.trim() };
}
