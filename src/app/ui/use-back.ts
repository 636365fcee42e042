import { useEffect, useEffectEvent } from "react";

declare const CloseWatcher: undefined | (new () => { onclose: () => void; destroy(): void });

/** While the component shows, Android's back button calls `onBack` and does not leave the app. */
export function useBack(onBack: () => void): void {
  const goBack = useEffectEvent(onBack);
  useEffect(() => {
    // Safari has no such thing, and no such button.
    if (typeof CloseWatcher === "undefined") return;
    const watcher = new CloseWatcher();
    watcher.onclose = () => goBack();
    return () => watcher.destroy();
  }, []);
}
