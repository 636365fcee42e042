/** The colours that a map is painted in. */
export interface Ink {
  readonly rock: string;
  readonly graph: string;
  readonly shade: string;
  readonly hatch: string;
  readonly wall: string;
  readonly room: string;
  readonly hall: string;
  readonly crawl: string;
  readonly grid: string;
  readonly shallow: string;
  readonly deep: string;
  readonly ripple: string;
  readonly tall: string;
  readonly tallTint: string;
  readonly secret: string;
  readonly faint: string;
  readonly danger: string;
  readonly accent: string;
}

export const LIGHT_INK: Ink = {
  rock: "#ece3cf",
  graph: "#e2d8c1",
  shade: "#c9bc9f",
  hatch: "#5d5140",
  wall: "#241d15",
  room: "#fffdf6",
  hall: "#f7f1e1",
  crawl: "#eadcf0",
  grid: "#5d514026",
  shallow: "#cfe6ee",
  deep: "#8dbdd6",
  ripple: "#3f7fa3",
  tall: "#86661c",
  tallTint: "#e8b84a1f",
  secret: "#74408f",
  faint: "#7a746a",
  danger: "#b3301f",
  accent: "#b4451f",
};

export const DARK_INK: Ink = {
  rock: "#15161b",
  graph: "#1e2027",
  shade: "#2a2c35",
  hatch: "#7a7f8d",
  wall: "#ece4d0",
  room: "#41444f",
  hall: "#363943",
  crawl: "#43324f",
  grid: "#ece4d01c",
  shallow: "#2f586d",
  deep: "#1a3a5f",
  ripple: "#7db7d8",
  tall: "#dcb968",
  tallTint: "#e8c56a1a",
  secret: "#cfa3ea",
  faint: "#a09c94",
  danger: "#ff8f7d",
  accent: "#f2a05f",
};

/** The page and the command line each load this family; other scripts fall back to a serif. */
export const MAP_FONT = 'Alegreya, Georgia, "Noto Serif", serif';
