// Keeps the command bar as it is from turn to turn, as far as that goes.
import { isPressed } from "../shared/presses";

/**
 * Call it before a patch. Most buttons are the same for the next fighter, and are lent to it unless the user is at
 * work on them: what is pressed or chosen for one fighter must not act for another.
 */
export function lendButtons(root: HTMLElement, fresh: HTMLElement): void {
  const [shown, next] = [root, fresh].map((each) => each.querySelector<HTMLElement>(".sr-bar-commands"));
  if (!shown || !next || isPressed(shown) || shown.querySelector(":focus, details[open]")) return;
  shown.dataset.owner = next.dataset.owner;
}

/**
 * Call it after a redraw. The bar may grow but never shrinks, or else each turn would resize the stage and move every
 * figure. Another width wraps the commands anew, and so begins again.
 */
export function holdBarHeight(root: HTMLElement): void {
  const bar = root.querySelector<HTMLElement>(".sr-battlefield:not(.folded) .sr-command-bar");
  if (!bar) return;
  if (root.dataset.heldAt !== String(bar.offsetWidth)) root.style.removeProperty("--sr-bar-held");
  root.dataset.heldAt = String(bar.offsetWidth);
  root.style.setProperty("--sr-bar-held", `${bar.offsetHeight}px`);
}
