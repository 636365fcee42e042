/** Pixels a square. The usual size is the one that virtual tabletops assume. */
export const PIXELS = { least: 8, usual: 70, most: 512 } as const;

export interface FormatEntry {
  readonly name: string;
  readonly about: string;
  /** Which of the choices apply to it. */
  readonly takes: readonly ("level" | "pixels" | "players")[];
}

/** What can be exported. The writers are in `export.ts`, so that listing them loads none. */
export const FORMATS = {
  png: { name: "Picture", about: "A PNG of each floor, exactly on the grid", takes: ["level", "pixels", "players"] },
  print: { name: "Print", about: "Each floor with its numbered room key", takes: ["level"] },
  uvtt: {
    name: "Universal VTT",
    about: "Walls, doors and lights for a virtual tabletop",
    takes: ["level", "pixels", "players"],
  },
  glb: { name: "3D model", about: "The whole stack as glTF, for Godot or Blender", takes: [] },
  tiled: { name: "Tiled", about: "A tile map of each floor, with things as objects", takes: ["level"] },
  pieces: { name: "Pieces", about: "Each square's piece and rotation, for modular kits", takes: ["level"] },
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
