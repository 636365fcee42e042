import { LIGHT_INK } from "../../../canvas/paint/ink";
import type { Overlay } from "../../../canvas/paint/overlay";
import { DEPTH_SHADES } from "../../../checks/shadings";
import { gridOf } from "../../../floors/grid";
import { badgeOf, lockMarks } from "../../../floors/lock-marks";
import type { Solution } from "../../../floors/walk/solution";
import { sheetInView, useDocument } from "../../state/document";
import { setOverlay } from "../../state/map";
import { notifyError } from "../../state/notices";
import { askChecker } from "./checker";
import { crossingTags, paintTag, paintWay, shaded, type Tag } from "./paint";
import { type OverlayId, useChecks } from "./store";

/** Tags carry white letters in either theme. */
const TAG_COLOUR = LIGHT_INK.accent;
const PLAIN_GREY = LIGHT_INK.hatch;

/** From pale gold near the entrance to deep violet at the far end. */
export const depthColour = (shade: number): string => {
  const depth = (shade - 1) / (DEPTH_SHADES - 1);
  return `hsl(${50 - 135 * depth} ${95 - 30 * depth}% ${66 - 30 * depth}%)`;
};

export const findsOf = ({ stops }: Solution) => stops.filter(({ kind }) => kind === "find");

async function route(level: number): Promise<Overlay | undefined> {
  const solution = await askChecker((checker) => checker.solution());
  if (!solution) return undefined;
  const { steps, complete } = solution;
  const numbers = new Map<string, Tag>();
  findsOf(solution).forEach(({ place }, index) => {
    const key = `${place.x} ${place.y}`;
    const text = [numbers.get(key)?.text ?? [], index + 1].flat().join(", ");
    if (place.level === level) numbers.set(key, { ...place, text, colour: TAG_COLOUR });
  });
  const last = steps.at(-1);
  const end = last?.level === level ? [{ ...last, text: complete ? "end" : "stuck", colour: PLAIN_GREY }] : [];
  const tags = [...crossingTags(steps, level, PLAIN_GREY), ...end, ...numbers.values()];
  return (brush) => {
    paintWay(brush, steps, level, brush.ink.accent);
    for (const tag of tags) paintTag(brush, tag);
  };
}

async function zones(level: number): Promise<Overlay | undefined> {
  const shading = await askChecker((checker) => checker.zones(level));
  if (!shading) return undefined;
  const marks = lockMarks(useDocument.getState().dungeon);
  const markOf = (shade: number) =>
    badgeOf(shading.locks[shade - 1], marks)?.mark ?? { letter: "site", colour: PLAIN_GREY };
  const tags = shading.rooms.map((room) => ({
    ...room,
    text: markOf(room.value).letter,
    colour: markOf(room.value).colour,
  }));
  return shaded(gridOf(sheetInView()), shading.shades, (shade) => markOf(shade).colour, tags);
}

async function depth(level: number): Promise<Overlay | undefined> {
  const shading = await askChecker((checker) => checker.depth(level));
  if (!shading) return undefined;
  const tags = shading.rooms.map((room) => ({ ...room, text: `${room.value}%`, colour: PLAIN_GREY }));
  return shaded(gridOf(sheetInView()), shading.shades, depthColour, tags);
}

const MAKERS: Record<OverlayId, (level: number) => Promise<Overlay | undefined>> = { route, zones, depth };

let turn = 0;

/** Takes the overlay off at once, and puts it back when it has been worked out for what is now in view. */
async function refresh(): Promise<void> {
  const own = ++turn;
  const { check, overlay } = useChecks.getState();
  setOverlay("checks", undefined);
  const made = check && overlay && (await MAKERS[overlay](useDocument.getState().level).catch(notifyError));
  if (made && own === turn) setOverlay("checks", made);
}

useChecks.subscribe((now, before) => (now.overlay || before.overlay) && refresh());
useDocument.subscribe((now, before) => now.level !== before.level && refresh());
