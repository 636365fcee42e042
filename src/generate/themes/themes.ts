import type { Theme } from "./theme";
import themes from "./themes.json";

export const THEMES = themes as readonly Theme[];
