import { act, secondsToRest, tick } from "../../src/preview/play/act";
import { startWalk } from "../../src/preview/play/arrive";
import { offersOf } from "../../src/preview/play/offers";
import { wayIn, worldOf } from "../../src/preview/play/world";

/** A party that waits for each move to end. Its methods give the outcome. */
export function partyIn(dungeon, start?) {
  const world = worldOf(dungeon);
  const party = {
    world,
    walk: startWalk(world, start ?? wayIn(world)),
    begin(move) {
      const outcome = act(world, party.walk, move);
      party.walk = outcome.walk;
      return outcome;
    },
    wait(seconds = secondsToRest(world, party.walk)) {
      party.walk = tick(world, party.walk, seconds).walk;
    },
    make(move) {
      const outcome = party.begin(move);
      party.wait();
      return outcome;
    },
    step: (heading, times = 1) => Array.from({ length: times }, () => party.make({ type: "step", heading })).at(-1),
    labels: () => offersOf(world, party.walk).map(({ label }) => label),
    move: (label) => offersOf(world, party.walk).find((offer) => offer.label === label).move,
    choose: (label, more = {}) => party.make({ ...party.move(label), ...more }),
  };
  return party;
}

export const at = (x, kind, fields = {}) => ({ kind, x, y: 0, ...fields });
