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
    let isDragging = false;
    page.addEventListener("dragstart", () => (isDragging = true), options);
    page.addEventListener("pointercancel", () => isDragging || end(), options);
    page.addEventListener("pointermove", ({ buttons }) => buttons === 0 && end(), options);
    page.addEventListener("change", ({ target }) => (target as Element).matches("select") && end(), options);
    for (const type of ["pointerup", "pointerdown", "dragend", "contextmenu"])
      page.addEventListener(type, end, options);
    page.defaultView?.addEventListener("blur", () => isDragging || end(), { signal: listening.signal });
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

/** Waits until nothing in `root` is pressed or dragged. Await it last of all before replacing what `root` holds. */
export async function released(root: HTMLElement | null | undefined): Promise<void> {
  const press = [...presses].find(({ target }) => root?.contains(target));
  if (!press) return;
  await press.over;
  await released(root);
}
