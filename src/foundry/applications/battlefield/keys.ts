// The battlefield's keys: numbers for commands, answers and targets, arrows between figures, and Escape.
import { world } from "../../core/system";
import { closest } from "../shared/dom";
import { aim, userState } from "../shared/user-state";
import { closeMenus } from "./menus";
import { battlefieldMode } from "./mode";

const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** How much a step to the side counts against a figure, beside a step in the key's direction. */
const SIDEWAYS = 2;

function neighbourOf(face: HTMLElement, faces: HTMLElement[], [x, y]: [number, number]): HTMLElement | undefined {
  const from = face.getBoundingClientRect();
  const steps = faces.map((each) => {
    const to = each.getBoundingClientRect();
    const [across, down] = [(to.left + to.right - from.left - from.right) / 2, to.bottom - from.bottom];
    const ahead = across * x + down * y;
    return { each, ahead, length: ahead + SIDEWAYS * Math.abs(across * y + down * x) };
  });
  return steps.filter(({ ahead }) => ahead > 1).sort((a, b) => a.length - b.length)[0]?.each;
}

/** Says whether the key was used. */
function pressOnFigure(root: HTMLElement, event: KeyboardEvent): boolean {
  const face = closest(event, ".sr-face");
  const direction = DIRECTIONS[event.key];
  const isPress = event.key === "Enter" || event.key === " ";
  if (!face || !(direction || isPress)) return false;
  if (direction) neighbourOf(face, [...root.querySelectorAll<HTMLElement>(".sr-face")], direction)?.focus();
  else if (!event.repeat) face.click();
  return true;
}

function pressEscape(root: HTMLElement): boolean {
  if (closeMenus(root)) return true;
  if (!userState.aiming) return false;
  aim(null);
  return true;
}

/** An answer's key is its place, since a question is drawn as its card draws it. */
function controlFor(root: HTMLElement, digit: number): HTMLElement | null | undefined {
  const answers = root.querySelector(".sr-question .sr-answers");
  if (answers) return answers.querySelectorAll("button")[digit - 1];
  return root.querySelector<HTMLElement>(`[aria-keyshortcuts="${digit}"]`);
}

const HOTBAR_PAGES = [0, 10, 20, 30, 40];

/** Core has the same keys for its hotbar, and the numpad for the map. It keeps those until the user turns to us. */
function isCoresKey({ code }: KeyboardEvent, digit: number): boolean {
  const { hotbar } = world().user;
  return battlefieldMode() !== "open" || code.startsWith("Numpad") || HOTBAR_PAGES.some((page) => hotbar[page + digit]);
}

/** By the key's place, which an input method leaves alone. */
function pressNumber(root: HTMLElement, event: KeyboardEvent, isInside: boolean): boolean {
  const digit = Number(/^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1]);
  if (!digit || (!isInside && isCoresKey(event, digit))) return false;
  const control = controlFor(root, digit);
  if (control && !event.repeat) {
    control.focus({ preventScroll: true });
    control.click();
  }
  return Boolean(control);
}

function onKeyDown(root: HTMLElement, event: KeyboardEvent): void {
  const isInside = root.contains(event.target as Node);
  const isNowhere = event.target === root.ownerDocument.body && !root.ownerDocument.querySelector("dialog[open]");
  const isTyping = closest(event, "input[type=text], select") !== null;
  if (!(isInside || isNowhere) || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const isUsed =
    event.key === "Escape" ? pressEscape(root) : pressOnFigure(root, event) || pressNumber(root, event, isInside);
  if (!isUsed) return;
  event.preventDefault();
  event.stopPropagation();
}

/** It listens before core does, and also while nothing has the focus. */
export function listenToKeys(root: HTMLElement, signal: AbortSignal): void {
  root.ownerDocument.addEventListener("keydown", (event) => onKeyDown(root, event), { capture: true, signal });
}
