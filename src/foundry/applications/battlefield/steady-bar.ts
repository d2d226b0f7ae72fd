// The command bar may grow but never shrinks, or else each turn would resize the stage and move every figure.

/** Call it after a redraw. Another width wraps the commands anew, and so begins again. */
export function holdBarHeight(root: HTMLElement): void {
  const bar = root.querySelector<HTMLElement>(".sr-battlefield:not(.folded) .sr-command-bar");
  if (!bar) return;
  if (root.dataset.heldAt !== String(bar.offsetWidth)) root.style.removeProperty("--sr-bar-held");
  root.dataset.heldAt = String(bar.offsetWidth);
  root.style.setProperty("--sr-bar-held", `${bar.offsetHeight}px`);
}
