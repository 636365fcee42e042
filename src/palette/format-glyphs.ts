import type { Glyph } from "./model";

export const FORMAT_GLYPHS: Readonly<Record<string, Glyph>> = {
  entrance: { stroke: "M4 21V11a8 8 0 0 1 16 0v10z", fill: "M12 7.5l5 6h-3V19h-4v-5.5H7z" },
  exit: { stroke: "M4 3h11v18h-11z", fill: "M8.5 10h8V6.5L23 12l-6.5 5.5V14h-8z" },
  lift: { stroke: "M3.5 3h17v18h-17z", fill: "M12 5.5l4.5 5.5h-9zM12 18.5L7.5 13h9z" },
  stairs: { stroke: "M3 21v-5h4.5v-4.3H12V7.3h4.5V3H21v18z", fill: "M19 10v9h-9z" },
  goal: {
    stroke: "M12 2.5l2.9 6.2 6.8.8-5 4.7 1.3 6.7-6-3.3-6 3.3 1.3-6.7-5-4.7 6.8-.8z",
    fill: "M9.8 12.5a2.2 2.2 0 1 1 4.4 0a2.2 2.2 0 1 1 -4.4 0z",
  },
  door: {
    stroke: "M5 21V10a7 7 0 0 1 14 0v11zM9.7 3.6V21M5 9.5h3M5 16.5h3",
    fill: "M13.5 13.5a1.5 1.5 0 1 1 3 0a1.5 1.5 0 1 1 -3 0z",
  },
  panel: {
    stroke: "M4 3h16v18h-16zM12 12c-1.5-.5-3-1.1-3-2.7 0-2.8 5-3.1 6-.8M12 12c1.5.5 3 1.1 3 2.7 0 2.8-5 3.1-6 .8",
  },
  cracked_wall: {
    stroke: "M3 4h18v16h-18zM3 9.5h4M17 14.5h4M3 14.5h3M18 9.5h3",
    fill: "M11.5 4H15l-2.5 5 3 3.5L10 20l2-7-3-3.5z",
  },
  window: { stroke: "M5 20V10a7 7 0 0 1 14 0v10zM12 3v17M5 12h14M3 20.5h18" },
  key: {
    stroke: "M2.7 7.5a4.8 4.8 0 1 1 9.6 0a4.8 4.8 0 1 1 -9.6 0zM11 11l10 10M15.5 15.5l-2.7 2.7M19 19l-2.5 2.5",
    fill: "M5.9 7.5a1.6 1.6 0 1 1 3.2 0a1.6 1.6 0 1 1 -3.2 0z",
  },
  switch: { stroke: "M5 20a7 7 0 0 1 14 0zM3 20h18M12.5 15l4-8", fill: "M14.3 5.5a3 3 0 1 1 6 0a3 3 0 1 1 -6 0z" },
  chest: { stroke: "M3 20V10a5 5 0 0 1 5-5h8a5 5 0 0 1 5 5v10zM3 11.5h18", fill: "M10 9h4v6.5h-4z" },
  item: {
    stroke: "M9.5 8L8 3.5h8L14.5 8c3.5 2 5.5 5.5 5.5 8.5 0 3-3 4.5-8 4.5s-8-1.5-8-4.5C4 13.5 6 10 9.5 8zM9 8h6",
    fill: "M12 11.5l2.6 3.3-2.6 3.3-2.6-3.3z",
  },
  pack: {
    stroke: "M3.5 2.5L9 6.5h6l5.5-4L19.5 14 16 21H8l-3.5-7z",
    fill: "M6.5 9.5l4.7 2.7-3.7 1.6zM17.5 9.5l-1 4.3-3.7-1.6zM8.5 15.5h7l-1.2 3.5-2.3-2-2.3 2z",
  },
  trap: {
    stroke: "M12 3l10 17.5H2z",
    fill: "M10.8 9h2.4l-.5 6h-1.4zM10.7 17.3a1.3 1.3 0 1 1 2.6 0a1.3 1.3 0 1 1 -2.6 0z",
  },
  npc: { stroke: "M4 21c0-5 3-7.5 8-7.5s8 2.5 8 7.5zM8 7a4 4 0 1 1 8 0a4 4 0 1 1 -8 0z" },
  note: { stroke: "M5 3h10l4 4v14H5zM8.5 9h4M8.5 13h7M8.5 17h7", fill: "M14.5 3L19 7.5h-4.5z" },
  room: { stroke: "M2.5 12L7 6h14.5v12H7zM12 10h6M12 14h4", fill: "M6.3 12a1.4 1.4 0 1 1 2.8 0a1.4 1.4 0 1 1 -2.8 0z" },
  pin: {
    stroke: "M12 22C8 17 5 13.5 5 9.5a7 7 0 0 1 14 0c0 4-3 7.5-7 12.5z",
    fill: "M12 5l1.3 3.2 3.2 1.3-3.2 1.3L12 14l-1.3-3.2L7.5 9.5l3.2-1.3z",
  },
};
