import "./ui/base.css";
import "./ui/controls.css";
import { createRoot } from "react-dom/client";
import { MAP_FONT } from "../canvas/paint/ink";
import { forgetSprites } from "../canvas/paint/sprites";
import { addFeatures, type Feature } from "./features/feature";
import { App } from "./shell/app";
import { listenToKeys } from "./shell/keyboard";
import { useDocument } from "./state/document";
import { followDocument, map } from "./state/map";
import { notifyError } from "./state/notices";
import { useSettings } from "./state/settings";
import { redo, undo } from "./state/undo";

const features = Object.values(
  import.meta.glob<Feature>("./features/*/feature.tsx", { eager: true, import: "default" }),
);
addFeatures(features);

/** The keyboard covers the layout viewport, so panels are told how far to rise. */
function followKeyboard(viewport: VisualViewport): void {
  const measure = () => {
    const covered = viewport.scale > 1.01 ? 0 : Math.max(0, innerHeight - viewport.height - viewport.offsetTop);
    document.documentElement.style.setProperty("--keyboard", `${Math.round(covered)}px`);
  };
  viewport.addEventListener("resize", measure);
  viewport.addEventListener("scroll", measure);
}

function start(): void {
  followDocument();
  listenToKeys();
  if (visualViewport) followKeyboard(visualViewport);
  map.manyFingerTap = (fingers) => (fingers === 2 ? undo() : redo());
  const stopWatching = useDocument.subscribe((state) => {
    if (!state.undo.length) return;
    stopWatching();
    useSettings.setState({ knowsGestures: true });
  });
  for (const feature of features) feature.start?.();
}

document.fonts.load(`700 16px ${MAP_FONT}`).then(() => {
  forgetSprites();
  map.redraw();
});

// A feature that cannot prepare says so, and the rest of the app still opens.
Promise.all(features.map((feature) => feature.prepare?.().catch(notifyError))).then(() =>
  createRoot(document.getElementById("root") as HTMLElement).render(<App onShown={start} />),
);
