// Leads the keyboard through a turn: from a command to its targets, and from there to what comes next.
import { userState } from "../shared/user-state";

const FIRST_TARGET = '.legal [aria-keyshortcuts="1"]';
const NEXT_STEPS = [
  ".sr-question [data-first]",
  ".sr-bar-commands [data-first]",
  ".sr-sky .primary",
  "[data-keep=fold]",
];

function focusFirst(root: HTMLElement, selectors: string[]): void {
  for (const selector of selectors) {
    const control = root.querySelector<HTMLElement>(selector);
    control?.focus({ preventScroll: true });
    if (control?.matches(":focus")) return;
  }
}

/** Call it before a redraw, and what it gives after. The focus is never taken from anywhere else on the page. */
export function leadFocus(root: HTMLElement): () => void {
  const focused = root.querySelector<HTMLElement>(":focus");
  const wasAiming = root.querySelector(".sr-aim") !== null;
  return () => {
    const { aiming } = userState;
    if (aiming?.screen === "battlefield" && !aiming.shown) {
      aiming.shown = true;
      return focusFirst(root, [FIRST_TARGET, "[data-action=stopAiming]"]);
    }
    if (!focused) return;
    // A button that the patch has only moved is still the user's place.
    if (focused.isConnected && !focused.matches(":focus")) focused.focus({ preventScroll: true });
    const hasChosenTarget = wasAiming && !aiming && focused.matches(".sr-face");
    if (hasChosenTarget || !focused.matches(":focus")) focusFirst(root, NEXT_STEPS);
  };
}
