import { useMemo } from "react";
import { dungeonFileName, writeDungeon } from "../../../floors/file/write";
import { useDocument } from "../../state/document";

/** The open dungeon as a file, straight from memory. */
export function useDungeonFile(): File {
  const dungeon = useDocument((state) => state.dungeon);
  return useMemo(
    () => new File([writeDungeon(dungeon)], dungeonFileName(dungeon), { type: "application/json" }),
    [dungeon],
  );
}
