// Listeners that our screens share: clicks on cards, the keyboard, number inputs, and the focus across a redraw.
import { inBackground, world } from "../../core/system";
import { reportUnknownAction } from "./actions";

export const closest = (event: Event, selector: string): HTMLElement | null =>
  (event.target as Element | null)?.closest?.<HTMLElement>(selector) ?? null;

export const valueOfInput = (input: HTMLElement): string | boolean => {
  const { type, checked, value } = input as HTMLInputElement;
  return type === "checkbox" ? checked : value;
};

/** Whether one of our templates drew it, rather than core or a module. */
export const isOurs = (element: Element): boolean => element.closest(".senretsu") !== null;

export type CardClick = (data: DOMStringMap, button: HTMLElement) => unknown;

/**
 * Handles the buttons of a card, which are marked `data-do`. A card cannot use `data-action` as applications do: the
 * chat log's click actions do not reach a message that is popped out (foundryvtt#13588).
 * The second click of a double click is dropped: by then another fighter's button can be in the same spot.
 */
export function onClicks(root: HTMLElement, clicks: Record<string, CardClick>): void {
  root.addEventListener("click", (event) => {
    const button = closest(event, "[data-do]");
    if (!button || !isOurs(button)) return;
    const handler = clicks[button.dataset.do ?? ""];
    if (!handler) return reportUnknownAction(button);
    event.preventDefault();
    event.stopPropagation();
    if (event.detail <= 1) inBackground(Promise.resolve(handler(button.dataset, button)));
  });
}

/** Core shows tooltips only on hover, and takes Tab and Space for itself unless the focused element says otherwise. */
export function supportKeyboard(root: HTMLElement): void {
  root.addEventListener("focusin", (event) => {
    const target = closest(event, ".senretsu :focus-visible");
    if (!target) return;
    target.dataset.keyboardFocus = "true";
    if (target.dataset.tooltipText) world().tooltip.activate(target);
  });
  root.addEventListener("focusout", (event) => {
    closest(event, ".senretsu [data-keyboard-focus]")?.removeAttribute("data-keyboard-focus");
    world().tooltip.deactivate();
  });
}

const IME_KEY_CODE = 229;

/** The Enter that confirms an IME composition submits nothing. Safari marks it only by its key code. */
export function ignoreImeEnter(root: HTMLElement): void {
  const listener = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !(event.isComposing || event.keyCode === IME_KEY_CODE)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  root.addEventListener("keydown", listener, true);
}

const NUMBERS =
  ".senretsu :is(.sr-input.number input, .sr-pools input, input[inputmode=numeric], input[data-holds-amount])";

/** A number is selected whole, so that typing replaces it. Once it is being typed, a click places the caret as usual. */
export function selectNumbers(root: HTMLElement): void {
  let typedIn: EventTarget | null = null;
  const untouched = (event: Event): HTMLInputElement | null =>
    event.target === typedIn ? null : (closest(event, NUMBERS) as HTMLInputElement | null);
  root.addEventListener("input", ({ target }) => {
    typedIn = target;
  });
  root.addEventListener("focusout", () => {
    // The input stays active while the user is in another window.
    if (root.ownerDocument.activeElement !== typedIn) typedIn = null;
  });
  root.addEventListener("focusin", (event) => untouched(event)?.select());
  root.addEventListener("mousedown", (event) => {
    const input = untouched(event);
    if (!input || event.button !== 0) return;
    // The browser would put the caret where the pointer is.
    event.preventDefault();
    input.focus();
    input.select();
  });
  root.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    typedIn = null;
    untouched(event)?.select();
  });
}

/** No `instanceof`: on v14 an application can be in another window. */
const asText = (element: HTMLElement | undefined): HTMLInputElement | null =>
  element?.matches("input[type=text]") ? (element as HTMLInputElement) : null;

/** Notes the focus, the caret and the open folds, by their `data-keep` names, and gives a function that puts them back. */
export function keepView(root: HTMLElement | null | undefined): () => void {
  const named = (selector: string): HTMLElement[] => [...(root?.querySelectorAll<HTMLElement>(selector) ?? [])];
  const open = named("details[data-keep][open]").map(({ dataset }) => dataset.keep);
  const [focused] = named(".senretsu :focus, :scope.senretsu :focus");
  const name = focused?.dataset.keep;
  const text = asText(focused);
  const start = text?.selectionStart ?? 0;
  const end = text?.selectionEnd ?? 0;
  return () => {
    for (const fold of named("details[data-keep]")) fold.toggleAttribute("open", open.includes(fold.dataset.keep));
    if (!focused || focused.isConnected) return;
    // Keys that were meant for a text must not reach a button.
    const [fallback] = text ? [] : named("[data-first]");
    const again = named("[data-keep]").find(({ dataset }) => dataset.keep === name) ?? fallback;
    again?.focus({ preventScroll: true });
    const fresh = asText(again);
    if (fresh?.value === text?.value) fresh?.setSelectionRange(start, end);
    else fresh?.select();
  };
}

/** Brings a list's row into view, with the focus in its first text if it has one. False if it is not drawn. */
export function focusRow(root: HTMLElement, path: string): boolean {
  const inputs = [...root.querySelectorAll<HTMLElement>(`[data-field^="${path}."]`)];
  const input = inputs.find(asText) ?? inputs[0];
  const hasMovedOn = root.querySelector(":is(input, select):focus") !== null;
  if (input && !hasMovedOn) {
    input.closest("[data-row]")?.scrollIntoView({ block: "nearest" });
    input.focus();
    asText(input)?.select();
  }
  return input !== undefined;
}

/** The document that a drop brings, or null. */
export async function droppedDocument(event: DragEvent): Promise<foundry.abstract.Document.Any | null> {
  const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: unknown };
  return typeof uuid === "string" ? fromUuid(uuid) : null;
}
