import { BUDGET } from "../../checks/metrics/contents";
import { stepsFrom, terrainOf } from "../../floors/flood";
import { HALL } from "../../floors/grid";
import { memo } from "../../floors/memo";
import { monsterOf, needsHeight } from "../../palette/lookup";
import type { Monster } from "../../palette/model";
import type { Room } from "../layout/space";
import { spotIn } from "../layout/spots";
import { forbids, howMany } from "../quantity";
import { Random } from "../random";
import { cheapest, clamp, ranked } from "../rank";
import type { Content } from "../recipe";
import { type Stage, welcomes } from "./stage";

const LARGEST = 5;

/** Where a pack stands, and the monsters in it if they were wished for. */
interface Post {
  readonly at: number;
  readonly room?: Room;
  readonly isGoal: boolean;
  readonly wished?: { readonly monster: Monster; readonly count?: number };
  faction?: number;
  monsters: Monster[];
}

const tierOf = (monsters: readonly Monster[]) => Math.max(...monsters.map(({ tier }) => tier));
const strengthOf = ({ monsters }: Post) => monsters.length * tierOf(monsters);

export function stockPacks(stage: Stage): void {
  const { site } = stage;
  const posts = postsOf(stage);
  const factions = factionsOf(stage);
  splitIntoFactions(stage, posts, factions.length);
  for (const post of posts) post.monsters = muster(stage, post, factions[post.faction ?? 0]);
  const manned = posts.filter(({ monsters }) => monsters.length);
  crownGoal(manned);
  for (const { at, monsters, faction } of manned) {
    site.put(at, {
      kind: "pack",
      tier: tierOf(monsters),
      monsters: monsters.map(({ id }) => id),
      faction: factions[faction ?? 0]?.name,
    });
  }
}

function postsOf(stage: Stage): Post[] {
  const { site, supplies } = stage;
  const { brief, random } = site;
  const { recipe } = brief;
  const posts: Post[] = [];
  const add = (at: number | undefined, room?: Room, wished?: Post["wished"]) => {
    if (at === undefined) return;
    site.taken.add(at);
    posts.push({ at, room, isGoal: room === site.goal, wished, monsters: [] });
  };
  const addWished = ({ id, count }: Content, nextRoom: (monster?: Monster) => Room | undefined) => {
    const monster = id === undefined ? undefined : monsterOf(brief.palette, id);
    if (id !== undefined && !monster) return;
    for (let left = count ?? 1; left > 0; left -= monster ? LARGEST : 1) {
      const room = nextRoom(monster);
      if (room)
        add(spotIn(site, room, "middle"), room, monster && { monster, count: count && Math.min(left, LARGEST) });
    }
  };

  for (const room of site.rooms) {
    const { wish } = room.part;
    const wishes = wish?.has?.filter(({ kind }) => kind === "pack") ?? [];
    if (!wish || (room.part.drawn !== undefined && stage.thingsIn(room, "pack").length)) continue;
    for (const content of wishes.length || !wish.lair ? wishes : [{ kind: "pack" }]) addWished(content, () => room);
  }
  const isEmpty = (room: Room) => room !== site.start && !posts.some((post) => post.room === room);
  const appeal = (room: Room) =>
    room === site.goal ? 9 : (room.part.type?.pack ?? 0.4) * (0.25 + stage.depthOf(room)) * (0.3 + random.share());
  const rooms = ranked(stage.roomsFor("pack"), (room) => (room === site.start ? Infinity : -appeal(room)));
  for (const content of recipe.has?.filter(({ kind, id }) => kind === "pack" && id) ?? []) {
    const present = site.things.some(
      ({ kind, monsters }) => kind === "pack" && monsters?.includes(content.id as string),
    );
    const suits = (room: Room, monster?: Monster) =>
      welcomes(room, "pack", monster?.id) && (!needsHeight(monster) || stage.isTall(room.squares[0]));
    // Only something formidable takes the goal from the strongest pack.
    const roomFor = (monster?: Monster) =>
      cheapest(rooms, (room) =>
        suits(room, monster)
          ? (isEmpty(room) ? 0 : 2) + (room === site.goal && (monster?.tier ?? 0) < 4 ? 1 : 0)
          : Infinity,
      );
    if (!present) addWished(content, roomFor);
  }

  if (!supplies.monsters.length && !posts.length) return posts;
  const usual = Math.max(site.rooms.length * BUDGET.pack, brief.lattice ? 2 : 1, recipe.factions ?? 0);
  const wanted = Math.max(howMany(recipe.packs, usual, random), forbids(recipe.packs) ? 0 : (recipe.factions ?? 0));
  const present = stage.count("pack");
  const isShort = () => posts.length + present < wanted;
  if (site.hallways) {
    const free = site.hallways.squares.filter(
      (at) => site.onLattice(at) && !site.taken.has(at) && stage.depthAt(at) > 0.15,
    );
    const isFree = new Set(free);
    const guard = stage.survey.way.findLast((at) => site.grid.tiles[at] === HALL && isFree.has(at));
    if (isShort() && guard !== undefined) posts.push({ at: guard, isGoal: true, monsters: [] });
    for (const at of random.shuffled(free)) if (isShort() && at !== guard) add(at);
    return posts;
  }
  for (const room of rooms) if (isShort() && isEmpty(room)) add(spotIn(site, room, "middle"), room);
  // A number that was asked for may be more than one a room.
  for (const room of typeof recipe.packs === "string" || recipe.packs === undefined ? [] : [...rooms, ...rooms]) {
    if (isShort()) add(spotIn(site, room, "anywhere"), room);
  }
  return posts;
}

interface Faction {
  readonly name: string;
  readonly roster: readonly Monster[];
  /** The monster that it is named after, if any. */
  readonly kin?: Monster;
}

/** The same on every floor of a dungeon. */
const factionsOf = memo(({ site: { brief, things }, supplies }: Stage): Faction[] => {
  const { recipe, theme, palette } = brief;
  const random = new Random(brief.seed, 3);
  const drawn = things.flatMap(({ kind, faction }) => (kind === "pack" && faction) || []);
  const given = [...new Set([...(recipe.faction_names ?? []), ...drawn])];
  const names = [...new Set([...given, ...random.shuffled(theme.factions)])];
  const count = recipe.factions ?? Math.min(2, given.length || (random.chance(0.35) ? 2 : 1));
  const byTier = ranked(random.shuffled(supplies.monsters), ({ tier }) => tier);
  return names.slice(0, count).map((name, index) => {
    const words = name.toLowerCase();
    const kin = palette.monsters.find(
      (monster) =>
        [monster.name, ...monster.aliases].some((word) => words.includes(word.toLowerCase())) && given.includes(name),
    );
    return { name, kin, roster: byTier.filter((_, at) => byTier.length < 6 || at % count === index) };
  });
});

/** Steps from the deepest square, and from the square that is farthest from that. */
const polesOf = memo(({ site, survey }: Stage) => {
  const terrain = terrainOf(site.grid);
  const first = stepsFrom(terrain, [survey.steps.order[survey.steps.size - 1]]);
  return [first.marks, stepsFrom(terrain, [first.order[first.size - 1]]).marks];
});

function splitIntoFactions(stage: Stage, posts: readonly Post[], count: number): void {
  if (count < 2) return;
  const [first, second] = polesOf(stage);
  const lean = ({ at }: Post) => first[at] - second[at];
  ranked(posts, lean).forEach((post, index) => {
    post.faction = index === 0 || (lean(post) < 0 && index < posts.length - 1) ? 0 : 1;
  });
}

function muster(stage: Stage, post: Post, faction: Faction | undefined): Monster[] {
  const { brief, random } = stage.site;
  const { at, room, isGoal, wished } = post;
  const isStrong = isGoal || room?.part.wish?.lair;
  const danger =
    (isStrong ? 1 : stage.depthAt(at) * 0.85) * (0.3 + 0.1 * brief.difficulty) +
    0.09 * (brief.difficulty - 1) +
    0.12 * (random.share() - 0.5);
  const size = clamp(Math.round(1 + 3.4 * danger + 0.9 * (random.share() - 0.5)), 1, LARGEST);
  const fits = (monster: Monster) =>
    (!needsHeight(monster) || stage.isTall(at)) &&
    (!room || wished || welcomes(room, "pack", monster.id) || (!!room.part.wish?.empty && !!isStrong));
  if (wished)
    return fits(wished.monster)
      ? Array(wished.count ?? (wished.monster.tier > 3 ? 1 : Math.max(2, size))).fill(wished.monster)
      : [];

  const named =
    brief.recipe.has?.flatMap(
      ({ kind, id, count }) => (kind === "pack" && id && !count && monsterOf(brief.palette, id)) || [],
    ) ?? [];
  const favourites = (faction?.kin ? [faction.kin] : named.filter(({ tier }) => tier < 4)).filter(fits);
  const own = faction?.roster.filter(fits) ?? [];
  const roster = own.length ? own : stage.supplies.monsters.filter(fits);
  const nearest = (tier: number) => cheapest(roster, (monster) => Math.abs(monster.tier - tier) + 0.6 * random.share());
  const tier = 0.9 + 3.8 * danger + (isStrong ? 0.5 : 0);
  const favourite = favourites.length && random.chance(0.8) ? random.pick(favourites) : undefined;
  const leader = favourite && !isStrong ? favourite : (nearest(tier) ?? favourite);
  if (!leader) return [];
  const follower =
    favourite ??
    (leader.tier > 2 || random.chance(0.3) ? nearest(Math.min(leader.tier - 1, tier - 1)) : undefined) ??
    leader;
  return [leader, ...Array(size - 1).fill(follower)];
}

/** Makes the goal's pack the strongest: by adding to it while there is space, and then by thinning the rest. */
function crownGoal(posts: readonly Post[]): void {
  const goal = posts.find(({ isGoal }) => isGoal);
  if (!goal) return;
  for (const post of posts) {
    const isRival = () => post !== goal && strengthOf(post) >= strengthOf(goal);
    while (isRival() && !goal.wished && goal.monsters.length < LARGEST)
      goal.monsters.push(goal.monsters[goal.monsters.length - 1]);
    while (isRival() && !post.wished?.count && post.monsters.length > 1) post.monsters.pop();
  }
}
