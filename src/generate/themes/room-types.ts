import types from "./room-types.json";
import type { RoomType } from "./theme";

export const ROOM_TYPES = types as readonly RoomType[];

const BY_WORD = new Map(
  ROOM_TYPES.flatMap((type) =>
    [type.id, ...type.names, ...type.aliases].map((word) => [word.toLowerCase(), type] as const),
  ),
);

const LONGEST_NAME = Math.max(...[...BY_WORD.keys()].map((name) => name.split(" ").length));

/** The type with that id, name or alias, or else the one that the last words name: a "Moth Library" is a library. */
export function roomTypeCalled(name: string): RoomType | undefined {
  const words = name.trim().toLowerCase().split(" ").slice(-LONGEST_NAME);
  return words.map((_, first) => BY_WORD.get(words.slice(first).join(" "))).find(Boolean);
}
