/** Questions that every stage asks of a noun, or of the stuff that a noun or a mention stands for. */

import type { Noun, Stuff } from "./meaning";

type Thing = { readonly stuff?: Stuff } | undefined;

export const isStartOrGoal = (thing: Thing): boolean => !!thing?.stuff?.quality?.room?.role;
/** A key, a switch or a code. */
export const isOpener = (thing: Thing): boolean => !!thing?.stuff?.opens;
/** A door, a passage or a lock. */
export const isWay = (thing: Thing): boolean => !!thing?.stuff?.way;
export const isWater = (thing: Thing): boolean => thing?.stuff?.field === "water";
export const isMonster = (thing: Thing): boolean => thing?.stuff?.content?.kind === "pack";
/** A thing that its kind alone names, as an altar is and a goblin is not. */
export const isFixture = (thing: Thing): boolean => !!thing?.stuff?.content && !thing.stuff.content.id;
/** It stands in one room, as a chest or the boss does and water does not. */
export const takesRoom = (thing: Thing): boolean => !!(thing?.stuff?.content || thing?.stuff?.home);
/** A recipe says how much of it a floor has. */
export const isMeasured = (thing: Thing): boolean => !!thing?.stuff?.field;

export const isPlace = (noun?: Noun): boolean => !!(noun?.room || noun?.theme || noun?.floor);
export const isStorey = (noun?: Noun): boolean => noun?.floor === "storey";
/** "Room" and "chamber", which name no kind of room. */
export const isAnyRoom = (noun?: Noun): boolean => noun?.room === "generic";
export const isKindOfRoom = (noun?: Noun): boolean => !!noun?.room && noun.room !== "generic";
export const isLair = (noun?: Noun): boolean => !!noun?.implies?.room?.lair;
