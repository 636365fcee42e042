/** The keyboard covers the layout viewport, so panels are told how far to rise. */
export function followScreenKeyboard(viewport: VisualViewport): void {
  const measure = () => {
    const covered = viewport.scale > 1.01 ? 0 : Math.max(0, innerHeight - viewport.height - viewport.offsetTop);
    document.documentElement.style.setProperty("--keyboard", `${Math.round(covered)}px`);
  };
  viewport.addEventListener("resize", measure);
  viewport.addEventListener("scroll", measure);
}
