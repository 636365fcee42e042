import types from "./room-types.json";
import type { RoomType } from "./theme";

export const ROOM_TYPES = types as readonly RoomType[];

const BY_WORD = new Map(
  ROOM_TYPES.flatMap((type) =>
    [type.id, ...type.names, ...type.aliases].map((word) => [word.toLowerCase(), type] as const),
  ),
);

/** The type with that id, name or alias, or else the one that the last words name: a "Moth Library" is a library. */
export function roomTypeCalled(name: string): RoomType | undefined {
  const whole = name.trim().toLowerCase();
  const space = whole.indexOf(" ");
  return BY_WORD.get(whole) ?? (space < 0 ? undefined : roomTypeCalled(whole.slice(space)));
}
