import { contentShares, difficultyByDistance } from "../../checks/metrics/contents";
import { firstBrokenRule } from "../../checks/rules";
import type { Thing } from "../../floors/model";
import type { Site } from "../layout/site";
import { ranked } from "../rank";
import { stockChests } from "./chests";
import { stockNotes, stockWished } from "./contents";
import { dress } from "./dressing";
import { furnish } from "./fixtures";
import { stockPacks } from "./packs";
import { Stage } from "./stage";
import { stockTraps } from "./traps";

const STOCKINGS = 12;

/** Dresses and stocks a laid-out floor with the best of several stockings. False if none keeps the hard rules. */
export function stock(site: Site): boolean {
  dress(site);
  const stage = new Stage(site);
  stockWished(stage);
  const { things, taken } = site;
  const [bare, takenWhenBare] = [things.length, [...taken]];
  const restock = (added: readonly Thing[]) => {
    things.length = bare;
    taken.clear();
    for (const at of takenWhenBare) taken.add(at);
    for (const thing of added) taken.add(site.indexOf(things[things.push(thing) - 1]));
  };

  const stockings = Array.from({ length: STOCKINGS }, () => {
    restock([]);
    for (const pass of [stockChests, stockPacks, stockTraps, stockNotes]) pass(stage);
    const survey = { ...stage.survey, layout: { grid: site.grid, things } };
    return { added: things.slice(bare), flaw: 5 * (contentShares(survey) ?? 0) - (difficultyByDistance(survey) ?? 0) };
  });
  return ranked(stockings, ({ flaw }) => flaw).some(({ added }) => {
    restock(added);
    furnish(stage);
    return !firstBrokenRule(site.stack(), 1, site.brief.palette);
  });
}
