/** What is claimed by a mention of the floor itself: "a small crypt", "three levels", "twelve rooms". */

import { pluralOf } from "../../floors/counted";
import type { Count, Quantity } from "../../generate/recipe";
import type { Adjective } from "../grammar/phrases";
import { isGeneric, type Mention, mostOf, type Statement } from "../grammar/scene";
import { ROOMS_BY_SIZE, SECRET, TALL, UP } from "../lexicon/qualities";
import { isMonster, isStorey } from "../lexicon/traits";
import { FIRM, HINT, VAGUE } from "./claims";
import { titled } from "./naming";
import { closed, effectOf, ownTerms, type Wishing } from "./wishing";

const FLOORS_BY_AMOUNT = { none: 1, few: 3, some: 3, many: 5 };

/** A recipe has one number of floors, so a range gives its middle and a bound its end. */
function countIn(quantity: Quantity): number {
  if (typeof quantity !== "object") return typeof quantity === "number" ? quantity : FLOORS_BY_AMOUNT[quantity];
  const [least, most] = quantity;
  return most === Infinity ? least : least ? Math.floor((least + most) / 2) : most;
}

/** "Two more floors" makes three. */
export const floorsIn = ({ quantity, terms, determiner }: Mention): number =>
  countIn(quantity ?? 1) +
  Number(determiner === "another" || (typeof quantity === "object" && terms.some(({ words }) => words === "more")));

/** The floors that each mention is spread over: "thirty rooms over three floors". */
export function spreadsIn(statements: readonly Statement[]): Map<Mention, Mention> {
  const spreading = statements.filter(({ link, object }) => link.relation === "in" && isStorey(object.noun));
  return new Map(spreading.reverse().map(({ subject, object }) => [subject, object]));
}

function roomsOnEach(count: Count, floors?: Mention): Count {
  const share = (rooms: number) => Math.round(rooms / (mostOf(floors?.quantity) || 1));
  return typeof count === "number" ? share(count) : [share(count[0]), share(count[1])];
}

function describeFloor(wishing: Wishing, mention: Mention, adjective: Adjective): void {
  const { quality, terms } = adjective;
  if (!isGeneric(mention)) {
    // "Five storeys tall".
    const rises = quality === TALL && isStorey(mention.noun) && mention.quantity;
    wishing.describe(mention, rises ? { quality: UP, terms } : adjective);
    return;
  }
  // Said of "rooms", a size is theirs and not the floor's.
  const own = { ...adjective, negated: !!adjective.negated !== !!mention.negated };
  const size = effectOf(own)?.room?.size;
  if (size) wishing.claimFloor(mention, { room_size: size }, terms);
  else if (quality === SECRET && !own.negated) wishing.claimFloor(mention, { secrets: "many" }, terms);
  else wishing.describe(mention, own);
}

export function claimFloor(wishing: Wishing, mention: Mention, spreadOver?: Mention): void {
  const { noun, quantity, negated, called, plural, adjectives } = mention;
  const terms = ownTerms(mention);
  if (noun.theme ? !negated : !noun.building) wishing.understand(terms.filter(({ range }) => !range || mention.level));
  if (isGeneric(mention) && typeof quantity === "object") {
    wishing.claimFloor(mention, { rooms: roomsOnEach(closed(quantity), spreadOver) }, terms);
  } else if (isGeneric(mention) && (quantity === "many" || quantity === "few")) {
    wishing.claimFloor(mention, { rooms: ROOMS_BY_SIZE[quantity === "few" ? "tiny" : "large"] }, terms, VAGUE);
  }
  if (isStorey(noun) && quantity !== undefined) {
    // "One floor is flooded" does not say that there is only one.
    const isHint = !plural && mostOf(quantity) === 1 && adjectives.length > 0;
    wishing.claimFloor(mention, { floors: floorsIn(mention) }, terms, isHint ? HINT : FIRM);
  }
  if (noun.theme && !negated)
    wishing.claimFloor(mention, { theme: noun.theme }, terms, mention.isBackdrop ? HINT : FIRM);
  if (noun.suggests && !negated) wishing.claimFloor(mention, { theme: noun.suggests }, [], HINT);
  if (noun.implies) wishing.describe(mention, { quality: noun.implies, negated, terms });
  if (called) wishing.claimFloor(mention, { name: called.name }, [called]);
  // "A tiny one, not a huge one".
  const isRejected = negated && !mention.naming.length;
  for (const adjective of adjectives)
    describeFloor(wishing, mention, isRejected ? { ...adjective, negated } : adjective);
}

/** "Orcs at war with goblins" names the two sides. */
export function nameFactions(wishing: Wishing): void {
  const sides = wishing.scene.mentions.filter(
    (side) => isMonster(side) && side.stuff?.content?.id && side.plural && !side.negated,
  );
  if (sides.length !== 2 || wishing.claims.get({ field: "factions" })?.value !== 2) return;
  wishing.claimFloor({}, { faction_names: sides.map((side) => titled(pluralOf(side.words))) }, [], HINT);
}
