import { monsterOf } from "../../palette/lookup";
import type { Brief } from "../brief";
import type { Part } from "../layout/part";
import { asksFor, forbids, howMany, rangeOf } from "../quantity";
import { Random } from "../random";
import { cheapest, clamp, countOf, ranked } from "../rank";
import { DEFAULT_ROOMS, RECIPE_LIMITS, type Shape, SIZES, type Size } from "../recipe";
import { needsHeight } from "../stock/supplies";
import { roomTypeCalled } from "../themes/room-types";
import type { RoomType } from "../themes/theme";
import { Namer } from "./names";
import { anyLock, castWishes, formRows, isGoal, isStart, tieParts, type Wanted } from "./wished";

/** The rooms that a floor is to have. */
export interface Cast {
  /** The drawn rooms in their own order, then the wished ones, then the rest. */
  readonly parts: readonly Part[];
  readonly wanted: readonly Wanted[];
  /** Missing when the drawing has that end already, or there is no room to spare for it. */
  readonly start?: Part;
  readonly goal?: Part;
  /** How many secret short cuts to dig, besides the crawls to secret rooms. */
  readonly shortCuts: number;
}

const MAZE_ROOMS = 5;
const MAZE_SIZES: readonly Size[] = ["tiny", "tiny", "small"];
const MAZE_SHAPES: readonly Shape[] = ["plain"];
const SQUARES_A_ROOM = 92;

export function castOf(brief: Brief): Cast {
  const { recipe, theme, marks } = brief;
  const random = new Random(brief.seed, brief.level, 2);
  const parts = drawnParts(brief);
  const wanted = castWishes(brief, parts, random);
  const reserved = [
    ...brief.reserved,
    ...wanted.map(({ wish }) => wish.name),
    ...(recipe.without ?? []).flatMap(({ kind, name, id }) => (kind === "room" ? (name ?? id ?? []) : [])),
  ];
  const suits = ({ water = 0 }: RoomType) => recipe.water !== "none" || water < 0.6;
  const namer = new Namer(
    reserved,
    parts.map(({ name }) => name),
    suits,
    random,
  );
  for (const part of parts) if (!part.name) Object.assign(part, namer.choose(theme.mix));

  const extra = (types: readonly string[], fields: Partial<Part> = {}): Part => {
    const { type, name } = namer.choose(types, theme.mix);
    const size = recipe.room_size ?? (brief.lattice ? random.pick(MAZE_SIZES) : (type?.size ?? "small"));
    const shapes = recipe.room_shape
      ? [recipe.room_shape]
      : brief.lattice
        ? MAZE_SHAPES
        : (type?.shapes ?? theme.shapes);
    const part = { name, type, size, shapes, beside: [], ...fields };
    parts.push(part);
    return part;
  };
  for (const { at, wish } of brief.pins) if (!wish) extra(theme.mix, { pin: at });

  let start = marks.arrival && parts.find(({ wish }) => wish && isStart(wish));
  const needsGoal = marks.goal || marks.departure;
  let goal = needsGoal ? parts.find((part) => part !== start && part.wish && isGoal(part.wish)) : undefined;
  const total = roomCount(
    brief,
    parts.length,
    Number(marks.arrival && !start ? 1 : 0) + (needsGoal && !goal ? 1 : 0),
    random,
  );
  const spare = () => total - parts.length;
  const standIn = (costOf: (part: Part) => number) =>
    cheapest(parts, (part) => (part === start || part === goal || part.drawn !== undefined ? Infinity : costOf(part)));
  const isTied = ({ wish }: Part) => (wish?.behind || wish?.beside ? 1 : 0);
  if (marks.arrival)
    start ??=
      spare() > 0
        ? extra(theme.starts)
        : standIn((part) => (part.apart ? 4 : 0) + (part.wish?.lair || part.wish?.has ? 2 : 0) + isTied(part));
  if (needsGoal)
    goal ??=
      spare() > 0
        ? extra(theme.goals, brief.lattice && !recipe.room_size ? { size: "medium" } : {})
        : standIn((part) => (part.secret ? 4 : part.lock ? 0 : 2) - (part.wish?.lair ? 1 : 0));

  if (goal) lockGoal(brief, goal, parts, random);
  if (!brief.untied) tieParts(wanted);
  for (const end of [start, goal]) for (let part = end; part; part = part.parent) part.secret &&= "panel";
  if (!brief.lattice) formRows(wanted, parts);

  const drawnCount = (test: (thing: Brief["sheet"]["things"][number]) => unknown) => countOf(brief.sheet.things, test);
  const usual = (every: number) => (total < 9 ? 0 : Math.max(1, total / every));
  // Rooms that stand apart leave at least three for the cycle, unless they were asked for.
  const allowance = (field: "locks" | "secrets") =>
    forbids(recipe.dead_ends) && !asksFor(recipe[field]) ? 0 : spare() - (asksFor(recipe[field]) ? 0 : 3);

  const locked = countOf(parts, ({ lock }) => lock) + drawnCount(({ kind, lock }) => lock && kind !== "chest");
  const usualLocks =
    forbids(recipe.doors) && !asksFor(recipe.locks) ? 0 : usual(16) * (brief.lattice ? 0 : 0.8) + (goal?.lock ? 1 : 0);
  const vaults = Math.min(howMany(recipe.locks, usualLocks, random) - locked, allowance("locks"));
  for (let made = 0; made < vaults; made++) extra(theme.vaults, { apart: true, lock: anyLock(brief, random) });

  const hidden = countOf(parts, ({ secret }) => secret) + Math.ceil(drawnCount(({ kind }) => kind === "panel") / 2);
  const secrets = Math.max(
    0,
    howMany(recipe.secrets, Math.max(usual(9), asksFor(recipe.secrets) ? 1.5 : 0), random) - hidden,
  );
  const hideouts = clamp(
    hidden ? secrets >> 1 : Math.ceil(secrets / 2),
    0,
    Math.max(0, Math.min(allowance("secrets"), spare() - 2)),
  );
  for (let made = 0; made < hideouts; made++) extra(["cache", ...theme.vaults], { apart: true, secret: "crawl" });

  const landmarks = brief.lattice
    ? 0
    : Math.min(spare(), total < 9 ? 0 : Math.round(total / 13), brief.cycle === "hub" ? 99 : spare() - 2);
  const grand = countOf(parts, (part) => part !== goal && SIZES.indexOf(part.size) > 2);
  for (let made = grand; made < landmarks; made++) extra(theme.landmarks, recipe.room_size ? {} : { size: "large" });
  const modules = brief.style === "halls" ? random.shuffled(brief.modules).slice(0, Math.ceil(spare() / 2)) : [];
  for (const module of modules) extra(theme.mix, { module, name: module.name, type: roomTypeCalled(module.name) });
  while (spare() > 0) extra(theme.mix);

  raiseCeilings(brief, parts, goal, random);
  return { parts, wanted, start, goal, shortCuts: secrets - hideouts };
}

function drawnParts({ drawn }: Brief): Part[] {
  return (drawn?.labels ?? []).map((label, index) => ({
    name: label ? (label.name ?? " ") : "",
    type: label && roomTypeCalled(label.type ?? label.name ?? ""),
    size: "medium",
    shapes: [],
    beside: [],
    drawn: index,
  }));
}

function roomCount(brief: Brief, already: number, ends: number, random: Random): number {
  const { recipe, drawn } = brief;
  if (brief.stockOnly) return already;
  if (recipe.rooms !== undefined) {
    const [least, most] = rangeOf(recipe.rooms);
    return Math.max(already, random.between(clamp(already + ends, least, most), most));
  }
  if (brief.usualRooms !== undefined) return Math.max(already, brief.usualRooms);
  const { width, height } = recipe;
  const side = width ?? height;
  const filling = side && Math.round(((width ?? side) * (height ?? side)) / SQUARES_A_ROOM);
  const wished = already - (drawn?.labels.length ?? 0);
  // Wished rooms need a few plain ones to hang from.
  const least = already + ends + (side ? 0 : Math.ceil(wished / 3));
  const [fewest, most] = RECIPE_LIMITS.rooms;
  return Math.max(
    already + (drawn ? ends : 0),
    clamp(Math.max(filling ?? (brief.lattice ? MAZE_ROOMS : DEFAULT_ROOMS), least), fewest, most),
  );
}

/** The lock that the main cycle puts before the goal, unless a wish speaks against it. */
function lockGoal({ cycle, style, recipe }: Brief, goal: Part, parts: readonly Part[], random: Random): void {
  const isWelcome = !goal.wish?.lock && !goal.apart && goal.drawn === undefined && !forbids(recipe.doors);
  if (!isWelcome || countOf(parts, ({ lock }) => lock) >= rangeOf(recipe.locks)[1]) return;
  // A goal with other rooms tied to it would lock them away too.
  const isTied =
    (goal.wish?.beside?.length ?? 0) > 1 ||
    parts.some(({ wish }) => wish !== goal.wish && (wish?.behind ?? wish?.beside ?? wish?.key_in));
  if (goal.wish && isTied && !recipe.cycle) return;
  const own =
    cycle === "hub"
      ? "code"
      : cycle === "lock_and_key" || (style === "halls" && random.chance(0.6))
        ? "key"
        : undefined;
  if (!own) return;
  goal.lock = recipe.cycle ? own : (recipe.lock_type ?? own);
  goal.apart = true;
}

/** The largest rooms are the tall ones. */
function raiseCeilings(
  { recipe, palette, lattice }: Brief,
  parts: readonly Part[],
  goal: Part | undefined,
  random: Random,
) {
  const hasGiant = recipe.has?.some(({ kind, id }) => kind === "pack" && id && needsHeight(monsterOf(palette, id)));
  const usual = Math.max(lattice ? 0 : parts.length * 0.14, 1);
  const open = parts.filter((part) => part.tall === undefined && part.drawn === undefined && !part.module && !part.row);
  const share = open.length / parts.length;
  const missing =
    howMany(recipe.tall_rooms, recipe.tall_rooms ? usual : Math.max(usual * share, hasGiant ? 1 : 0), random) -
    countOf(parts, ({ tall }) => tall);
  const order = ranked(open, (part) => random.share() - SIZES.indexOf(part.size) - (part === goal ? 2 : 0));
  for (const part of order.slice(0, Math.max(0, missing))) part.tall = true;
}
