// A click is lost if its element is replaced between the press and the release, so a redraw waits for the release.

/** After a tap, the click comes a moment later than the release. */
const TAP_MS = 300;

const presses = new Set<{ target: Node; over: Promise<void> }>();

/** A release can go unheard, as under a select's list or in another window, so other signs of it count too. */
function endOfPress({ pointerType }: PointerEvent, page: Document): Promise<void> {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const end = (): void => {
      listening.abort();
      setTimeout(resolve, pointerType === "mouse" ? 0 : TAP_MS);
    };
    const options = { capture: true, signal: listening.signal };
    // A drag takes the pointer and the focus away, and goes on until `dragend`.
    let isDragging = false;
    const startDrag = (): void => {
      isDragging = true;
    };
    const endUnlessDragging = (): void => {
      if (!isDragging) end();
    };
    const endIfNothingIsHeld = ({ buttons }: PointerEvent): void => {
      if (buttons === 0) end();
    };
    const endIfSelected = ({ target }: Event): void => {
      if ((target as Element).matches("select")) end();
    };
    page.addEventListener("dragstart", startDrag, options);
    page.addEventListener("pointercancel", endUnlessDragging, options);
    page.addEventListener("pointermove", endIfNothingIsHeld, options);
    page.addEventListener("change", endIfSelected, options);
    for (const type of ["pointerup", "pointerdown", "dragend", "contextmenu"])
      page.addEventListener(type, end, options);
    page.defaultView?.addEventListener("blur", endUnlessDragging, { signal: listening.signal });
  });
}

export function watchPresses(root: HTMLElement): void {
  root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const press = { target: event.target as Node, over: endOfPress(event, root.ownerDocument) };
    presses.add(press);
    void press.over.then(() => presses.delete(press));
  });
}

export const isPressed = (root: HTMLElement): boolean => [...presses].some(({ target }) => root.contains(target));

/** Waits until nothing in `root` is pressed or dragged. Await it last of all before replacing what `root` holds. */
export async function released(root: HTMLElement | null | undefined): Promise<void> {
  const press = [...presses].find(({ target }) => root?.contains(target));
  if (!press) return;
  await press.over;
  await released(root);
}
