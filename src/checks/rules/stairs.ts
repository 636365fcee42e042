import { ROCK, tileAt } from "../../floors/grid";
import { indexOf, thingsOfKind } from "../../floors/layout";
import { type Square, sameSquare, type Thing } from "../../floors/model";
import { unusedPair } from "../../floors/partners";
import { offsetsOf } from "../../floors/plan/plan";
import { middleOf, roomsOf } from "../../floors/rooms";
import { type Change, type Faults, type Fix, fixOf, type Subject, thingsOf } from "../problem";
import { at } from "../words";

export function* strayStairs(subject: Subject): Faults {
  const { layout, level, stack } = subject;
  const strays = stack.strayStairs[level - 1];
  const counts = new Map<string, number>();
  for (const { pair } of strays.length ? thingsOfKind(layout, "stairs") : []) {
    counts.set(String(pair), (counts.get(String(pair)) ?? 0) + 1);
  }
  for (const stairs of strays) {
    const fault =
      stairs.pair === undefined
        ? "are paired with nothing"
        : counts.get(String(stairs.pair)) === 1
          ? `lead nowhere: no other floor has stairs of the pair "${stairs.pair}"`
          : `share the pair "${stairs.pair}" with other stairs on the same floor`;
    yield { message: `The stairs ${at(stairs)} ${fault}.`, squares: [stairs], fixes: () => mendsFor(subject, stairs) };
  }
}

const OPTIONS = 3;

/** For the floor after and the floor before: join stairs that are waiting there, or else put the other end there. */
function mendsFor(subject: Subject, stairs: Thing): Fix[] {
  const { level, stack } = subject;
  const pair = unusedPair(thingsOf(stack));
  const joining = (other: number, end: Thing): Change[] => [
    { level, put: [{ ...stairs, pair }] },
    { level: other, put: [{ ...end, pair }] },
  ];
  const neighbours = [level + 1, level - 1].filter((other) => stack.layouts[other - 1]);
  const fixes = neighbours.map((other): Fix => {
    const spots = nearestFirst(subject, stairs, other);
    const waiting = spots.waiting.slice(0, OPTIONS);
    const ends = waiting.length ? waiting : spots.bare.slice(0, OPTIONS).map(({ x, y }) => ({ kind: "stairs", x, y }));
    const label = waiting.length ? `Join the stairs on floor ${other}` : `Put the other end on floor ${other}`;
    return { label, options: ends.map((end) => joining(other, end)) };
  });
  return [...fixes.filter(({ options }) => options.length), fixOf("Remove them", { level, remove: [stairs] })];
}

/** Another floor's unpaired stairs, and the bare squares where stairs could go, from the one over or under these. */
function nearestFirst({ level, stack }: Subject, stairs: Thing, other: number) {
  const layout = stack.layouts[other - 1];
  const { grid, things } = layout;
  const offsets = offsetsOf(stack);
  const [here, there] = [offsets[level - 1], offsets[other - 1]];
  const inLine = { x: stairs.x + here.x - there.x, y: stairs.y + here.y - there.y };
  const away = ({ x, y }: Square) => Math.abs(x - inLine.x) + Math.abs(y - inLine.y);
  const used = new Set(things.filter(({ kind }) => kind !== "room").map((thing) => indexOf(layout, thing)));
  const isOpen = ({ x, y }: Square) => tileAt(grid, x, y) !== ROCK;
  const middles = roomsOf(grid).rooms.map((room) => middleOf(grid, room));
  const bare = [inLine, ...middles.filter((middle) => !sameSquare(middle, inLine))].filter(
    (square) => isOpen(square) && !used.has(indexOf(layout, square)),
  );
  const byDistance = (a: Square, b: Square) => away(a) - away(b);
  return { waiting: stack.strayStairs[other - 1].filter(isOpen).sort(byDistance), bare: bare.sort(byDistance) };
}
