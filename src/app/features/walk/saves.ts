import { useDocument } from "../../state/document";

const WALKING = "undercroft-walking";

const keyFor = (dungeonId: string) => `undercroft.walk.${dungeonId}`;

export const savedWalk = (dungeonId: string): string | undefined =>
  localStorage.getItem(keyFor(dungeonId)) ?? undefined;

/** Throws when the browser has no room. */
export const saveWalk = (dungeonId: string, text: string): void => localStorage.setItem(keyFor(dungeonId), text);

/** Remembered by the tab, so that a reload comes back to the walk and a new visit to the map. */
export const noteWalking = (dungeonId = ""): void => sessionStorage.setItem(WALKING, dungeonId);

export const wasWalking = (): boolean => sessionStorage.getItem(WALKING) === useDocument.getState().dungeon.id;
