import { problemsOf } from "../checks/rules";
import { growBox, inBox } from "../floors/boxes";
import { counted } from "../floors/counted";
import { editSheet, newDungeon } from "../floors/edit-dungeon";
import { removeThings } from "../floors/edit-sheet";
import { layoutOf } from "../floors/layout";
import { InputError, refuseLargeFloor, refuseManyFloors, refuseManyThings } from "../floors/limits";
import { type Dungeon, EMPTY_SHEET, sheetAt, type Thing } from "../floors/model";
import { floorAlone, stackOf } from "../floors/plan/stack";
import type { Brief } from "./brief";
import { tiesOf } from "./cast/wished";
import { cycleOf, difficultyOf, recipeOfFloor, themeOf } from "./choices";
import { draftFloor } from "./floor";
import { moveKeyBack } from "./key-back";
import { readDrawn } from "./layout/drawn";
import { modulesOf } from "./layout/modules";
import { clearArea, endsOf } from "./onto";
import { Random } from "./random";
import type { Recipe } from "./recipe";
import { asRecipe } from "./recipe-file";
import type { Draft, DraftRequest, Unmet } from "./request";
import { manifestOf, sheetOf } from "./sheet";

/** A new dungeon, or the given one with a floor completed. The same request always gives the same draft. */
export function draft(request: DraftRequest): Draft {
  const { onto } = request;
  // Where an area's edge leaves no way to join what it cut, an edge a little further in may.
  for (let inset = 0; ; inset++) {
    const area = onto?.area && growBox(onto.area, -inset);
    try {
      return draftFloors(area ? { ...request, onto: { ...onto, area } } : request);
    } catch (error) {
      if (!(error instanceof InputError) || !area || inset === MOST_INSET || Math.min(area.width, area.height) < 3)
        throw error;
    }
  }
}

const MOST_INSET = 3;

function draftFloors(request: DraftRequest): Draft {
  const { seed, onto, palette, onProgress } = request;
  const recipe = asRecipe(request.recipe);
  const first = onto?.level ?? 1;
  let dungeon = withBlankFloors(request, recipe);
  const added = Array.from({ length: dungeon.floors.length }, (_, index) => index + 1).slice(
    onto?.dungeon.floors.length ?? 1,
  );
  const levels = [first, ...added];
  const unmet: Unmet[] = unmetOfDungeon(recipe, dungeon, first);
  let total = 0;

  for (const [done, level] of levels.entries()) {
    const brief = briefOf({ ...request, recipe }, dungeon, level);
    refuseFaults(level, brief.drawn && problemsOf(floorAlone(layoutOf(brief.sheet)), 1, palette), ["H5", "H6"]);
    const { site, score, misses } = draftFloor(
      brief,
      onProgress && ((share) => onProgress((done + share) / levels.length)),
    );
    const sheet = sheetOf(site);
    refuseLargeFloor(sheet.tiles[0].length, sheet.tiles.length);
    refuseManyThings(sheet.things.length);
    const record = {
      seed,
      recipe: level === first ? recipe : asRecipe(brief.recipe),
      theme: brief.theme.id,
      manifest: manifestOf(site),
      ...(misses.length > 0 && { unmet: misses }),
    };
    dungeon = editSheet(dungeon, level, ({ revision = 0 }) => ({ ...sheet, revision: revision + 1, draft: record }));
    if (brief.recipe.name)
      dungeon = {
        ...dungeon,
        floors: dungeon.floors.with(level - 1, { ...dungeon.floors[level - 1], name: brief.recipe.name }),
      };
    if (done > 0) dungeon = moveKeyBack(dungeon, site);
    unmet.push(...misses.map((miss) => ({ level, ...miss })));
    total += score.score / score.most;
  }
  // A lift or stairs that were drawn can only be judged with the other floors.
  if (onto) refuseFaults(first, problemsOf(stackOf(dungeon), first, palette), ["H12", "H13"]);
  onProgress?.(1);
  return { dungeon, levels, score: total / levels.length, unmet };
}

function refuseFaults(
  level: number,
  problems: readonly { rule: string; message: string }[] | undefined,
  rules: string[],
) {
  const problem = problems?.find(({ rule }) => rules.includes(rule));
  if (problem)
    throw new InputError(`Floor ${level} cannot be completed without changing what is drawn. ${problem.message}`);
}

const allWishes = (recipe: Recipe) => [recipe, ...(recipe.levels ?? [])].flatMap(({ wishes = [] }) => wishes);

const floorsAsked = ({ floors, levels = [] }: Recipe) => floors ?? Math.max(1, ...levels.map(({ level }) => level));

/** The dungeon with a blank sheet for each floor that the recipe adds. */
function withBlankFloors({ onto, seed }: DraftRequest, recipe: Recipe): Dungeon {
  const { titles } = themeOf(
    recipe,
    allWishes(recipe).map(({ name }) => name),
    [],
    seed,
  );
  const random = new Random(seed, 7);
  const dungeon =
    onto?.dungeon ?? newDungeon(recipe.name ?? `The ${titles.map((words) => random.pick(words)).join(" ")}`);
  const { length } = dungeon.floors;
  if (onto && !dungeon.floors[onto.level - 1])
    throw new InputError(`There is no floor ${onto.level}: the dungeon has ${length}.`);
  const grows = !onto || (onto.level === length && !onto.area && !onto.stockOnly);
  const missing = grows ? Math.max(0, floorsAsked(recipe) - length) : 0;
  if (!missing) return dungeon;
  refuseManyFloors(length + missing);
  const stack = length > 1 ? dungeon.stack : (recipe.stack ?? dungeon.stack);
  return {
    ...dungeon,
    stack: stack ?? "down",
    floors: [...dungeon.floors, ...Array(missing).fill({ sheet: EMPTY_SHEET })],
  };
}

function unmetOfDungeon(recipe: Recipe, { floors, stack = "down" }: Dungeon, level: number): Unmet[] {
  const unmet: Unmet[] = [];
  const has = `The dungeon has ${counted(floors.length, "floor")}`;
  if (floorsAsked(recipe) > floors.length)
    unmet.push({
      level,
      wish: `${floorsAsked(recipe)} floors`,
      reason: `${has}, and more are added only when its last is drafted whole.`,
    });
  for (const own of recipe.levels ?? [])
    if (recipe.floors && own.level > Math.max(recipe.floors, floors.length))
      unmet.push({ level, wish: `floor ${own.level}`, reason: `${has}.` });
  if (recipe.stack && recipe.stack !== stack && floors.length > 1)
    unmet.push({ level, wish: `floors going ${recipe.stack}`, reason: `The dungeon goes ${stack} already.` });
  return unmet;
}

function briefOf(
  { recipe: whole, seed, palette, onto, stamps = [], readPin }: DraftRequest,
  dungeon: Dungeon,
  level: number,
): Brief {
  const first = onto?.level ?? 1;
  const { area, stockOnly = false } = (level === first && onto) || {};
  const floors = dungeon.floors.length;
  const recipe = recipeOfFloor(whole, level, first, floorsAsked(whole) > 1 || whole.levels?.length ? floors : level);
  const before = sheetAt(dungeon, level);
  const cleared = area && !stockOnly ? clearArea(before, area) : undefined;
  const isPin = (thing: Thing) => thing.kind === "pin" && !stockOnly && (!area || inBox(area, thing));
  const sheet = removeThings(cleared?.sheet ?? before, isPin);
  const drawn = readDrawn(sheet);
  if (stockOnly && !drawn) throw new InputError(`Floor ${level} has nothing drawn to stock.`);
  const pins = before.things.filter(isPin).map((pin) => {
    const text = pin.text?.trim();
    return { at: pin, wish: text ? (readPin?.(text) ?? { name: text }) : undefined };
  });
  const reserved = allWishes(whole).flatMap((wish) => [wish.name, ...tiesOf(wish)]);
  const style = recipe.style ?? "cycles";
  const labels = before.things.flatMap(({ kind, name }) => (kind === "room" && name) || []);
  return {
    // An area keeps the number of rooms that it had, whatever the floor was first asked to have.
    recipe: area ? { ...recipe, rooms: undefined, width: undefined, height: undefined } : recipe,
    seed,
    level,
    palette,
    modules: stamps.flatMap(modulesOf),
    style,
    cycle: style === "cycles" ? cycleOf(recipe, seed, level) : undefined,
    theme: themeOf(
      recipe,
      [...allWishes(whole).map(({ name }) => name), ...labels],
      [
        before,
        ...dungeon.floors
          .slice(0, level - 1)
          .map((floor) => floor.sheet)
          .reverse(),
      ],
      seed,
    ),
    difficulty: difficultyOf(whole, level, floors),
    lattice: style === "maze" && !stockOnly,
    sheet,
    drawn,
    pins,
    area,
    stockOnly,
    usualRooms:
      cleared && area && (drawn?.labels.length ?? 0) + (cleared.rooms || Math.floor((area.width * area.height) / 110)),
    reserved,
    ...endsOf(dungeon, level, sheet, whole.joined_by ?? "lifts"),
  };
}
