import type { ReactElement } from "react";
import { create } from "zustand";

/** One panel shows at a time. */
export const usePanels = create<{ panel?: ReactElement }>(() => ({}));

/** Takes an element, usually of a lazy component, that renders a `Panel` or a whole screen of its own. */
export const openPanel = (panel: ReactElement): void => usePanels.setState({ panel });

export const closePanel = (): void => usePanels.setState({ panel: undefined });
