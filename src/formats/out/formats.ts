/** Pixels a square. The usual size is the one that virtual tabletops assume. */
export const PIXELS = { least: 8, usual: 70, most: 512 } as const;

export interface FormatEntry {
  readonly name: string;
  readonly about: string;
  /** It is a map for the table, so it has a size in pixels and a players' version. */
  readonly isForTable?: boolean;
}

/** What can be exported. The writers are in `export.ts`, so that listing them loads none. */
export const FORMATS = {
  png: { name: "Picture", about: "A PNG of each floor, exactly on the grid", isForTable: true },
  print: { name: "Print", about: "Each floor with its numbered room key" },
  uvtt: {
    name: "Universal VTT",
    about: "Walls, doors and lights for a virtual tabletop",
    isForTable: true,
  },
  glb: { name: "3D model", about: "The whole stack as glTF, for Godot or Blender" },
  tiled: { name: "Tiled", about: "A tile map of each floor, with things as objects" },
  pieces: { name: "Pieces", about: "Each square's piece and rotation, for modular kits" },
} as const satisfies Record<string, FormatEntry>;

export type Format = keyof typeof FORMATS;

export interface ExportChoices {
  readonly format: Format;
  /** One floor alone. */
  readonly level?: number;
  readonly pixels?: number;
  /** Leave out all that the players must not see. */
  readonly players?: boolean;
}
