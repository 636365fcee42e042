import { create } from "zustand";

/** The text of the palette or fixture table in the paired folder. There is none until the folder has answered. */
export const useServedPalette = create<{ readonly text: string | undefined }>(() => ({ text: undefined }));
