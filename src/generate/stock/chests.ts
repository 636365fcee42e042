import { BUDGET } from "../../checks/metrics/contents";
import { stepsFrom, terrainOf } from "../../floors/flood";
import { HALL, ROOM } from "../../floors/grid";
import { memo } from "../../floors/memo";
import { lockOf } from "../../floors/things";
import type { Unplaced } from "../brief";
import type { Room } from "../layout/space";
import { spotIn } from "../layout/spots";
import { howMany } from "../quantity";
import { cheapest, ranked } from "../rank";
import { type Stage, welcomes } from "./stage";

/** How well each room repays the trouble of reaching it. */
const rewardsOf = memo((stage: Stage) => {
  const { site, survey } = stage;
  const onFoot = stepsFrom(terrainOf(site.grid, ROOM, HALL), [survey.entrance]).marks;
  const unlocked = terrainOf(site.grid);
  for (const thing of site.things)
    if (thing.kind !== "chest" && lockOf(thing)) unlocked.ground[site.indexOf(thing)] = 0;
  const keyless = stepsFrom(unlocked, [survey.entrance]).marks;
  const rewardOf = (room: Room) => {
    const [at] = room.squares;
    const isDeadEnd = (survey.roomAt(at)?.doorways.length ?? 0) < 2 && room !== site.start;
    return (
      2 * stage.depthOf(room) +
      (isDeadEnd ? 1.5 : 0) +
      (keyless[at] < 0 ? 2 : 0) +
      (onFoot[at] < 0 ? 2.5 : 0) +
      (room.part.type?.chest ?? 0.3)
    );
  };
  return new Map(stage.rooms.map((room) => [room, rewardOf(room)]));
});

export function stockChests(stage: Stage): void {
  const { site } = stage;
  const rewards = rewardsOf(stage);
  const { chests } = site.brief.recipe;
  let missing = howMany(chests, Math.max(2, site.rooms.length * BUDGET.chest), site.random) - stage.count("chest");
  const best = ranked(stage.roomsFor("chest"), (room) => -(rewards.get(room) as number));
  let hasPrize = site.things.some(({ kind, tier }) => kind === "chest" && (tier ?? 0) > 1);
  for (const room of typeof chests === "string" || chests === undefined ? best : [...best, ...best, ...best]) {
    const at = missing > 0 ? spotIn(site, room, "back") : undefined;
    if (at === undefined) continue;
    site.put(at, chestOf(stage, room, hasPrize ? 1 : 2));
    hasPrize = true;
    missing--;
  }
}

/** A chest that was wished for is the prize if no room rewards more than its own. */
export function tierFor(stage: Stage, room: Room): number {
  const rewards = rewardsOf(stage);
  return (rewards.get(room) ?? 0) >= Math.max(...rewards.values()) ? 2 : 1;
}

export function chestOf({ site, supplies }: Stage, room: Room, tier: number, wished?: string): Unplaced {
  const { random, brief } = site;
  const items = new Set(wished === undefined ? [] : [wished]);
  const offered = supplies.items.filter(({ id }) => !room.part.wish?.without || welcomes(room, "item", id));
  for (let draws = tier + random.below(2); draws > 0 && offered.length; draws--) {
    const worth = tier + (brief.difficulty - 3) / 4 + (draws === 1 && tier > 1 ? 0.7 : 0);
    const few = [random.pick(offered), random.pick(offered), random.pick(offered), random.pick(offered)];
    items.add((cheapest(few, (item) => Math.abs(item.tier - worth)) ?? few[0]).id);
  }
  return { kind: "chest", tier, items: items.size ? [...items] : undefined };
}
