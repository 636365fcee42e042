import { create } from "zustand";

interface InstallState {
  /** Whether the whole app is stored on this device. */
  readonly isOffline: boolean;
  /** Why it could not be. */
  readonly error?: unknown;
  /** The browser's own offer to install, where it makes one. */
  readonly offer?: Event & { prompt(): Promise<unknown> };
}

export const useInstall = create<InstallState>(() => ({ isOffline: false }));

export const isInstalled = (): boolean => matchMedia("(display-mode: standalone)").matches;

addEventListener("beforeinstallprompt", (offer) => useInstall.setState({ offer: offer as InstallState["offer"] }));
