import { TALL_CEILING } from "../../floors/grid";
import { calledNow, type Operation, type Where } from "../operation";
import { Refusal, type Work } from "../work";
import { lockRoom } from "./locks";
import { digRoom } from "./rooms";
import { ceiling, light, water } from "./state";
import { furnishOne, put } from "./stock";

const MOST_AT_ONCE = 12;

/** Digs rooms, and then makes each what its wish says. */
export function add(work: Work, operation: Operation<"add">): void {
  const { count = 1, lock, code, key_in, has = [], ...wish } = operation.room;
  if (count > MOST_AT_ONCE) throw new Refusal(`At most ${MOST_AT_ONCE} rooms are added at once.`);
  const made = [];
  while (made.length < count) {
    const dug = digRoom(work, operation);
    made.push(work.mark(dug));
    const where: Where = { is: "square", at: work.view.middleOf(dug) };
    if (wish.tall) ceiling(work, { verb: "ceiling", where, metres: TALL_CEILING });
    if (wish.water) water(work, { verb: "water", where, water: wish.water });
    if (wish.light) light(work, { verb: "light", where, light: wish.light });
    if (!wish.empty) work.tries(() => furnishOne(work, work.room(where)));
    const ends = wish.role ? [{ kind: wish.role === "start" ? "entrance" : "goal" }] : [];
    for (const content of [...ends, ...has, ...(wish.lair ? [{ kind: "pack" }] : [])])
      put(work, { verb: "put", where, content });
    if ((lock && lock !== "none") || code || key_in) {
      const type = lock === "any" || lock === "none" ? undefined : lock;
      lockRoom(work, work.room(where), { type, code, keyIn: key_in ? { is: "room", name: key_in } : undefined });
    }
  }
  work.remember(calledNow(wish.name, count), made);
}
