import { closest, h } from "../core/dom";
import { i18n, t } from "../core/i18n";
import type { ApplicationV2 } from "./application";

export interface Position {
  width: number | "auto";
  height: number | "auto";
  left?: number;
  top?: number;
}
export interface Frame {
  header: HTMLElement;
  title: HTMLElement;
  content: HTMLElement;
  close: HTMLElement;
}

function onDrag(
  handle: HTMLElement,
  element: HTMLElement,
  apply: (start: DOMRect, dx: number, dy: number) => void,
): void {
  handle.addEventListener("pointerdown", (down) => {
    if (closest(down, "button")) return;
    const start = element.getBoundingClientRect();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (move) => apply(start, move.clientX - down.clientX, move.clientY - down.clientY);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

export function buildFrame(app: ApplicationV2, element: HTMLElement): Frame {
  const { contentClasses = [], controls = [], resizable } = app.options.window;
  const control = (action: unknown, label: string, text = label): HTMLElement =>
    h("button", { type: "button", class: "header-control", "data-action": action, "aria-label": label }, text);
  const title = h("h1", { class: "window-title" });
  const close = control("close", t("close"), "×");
  const shown = controls.filter(({ visible }) =>
    typeof visible === "function" ? visible.call(app) : visible !== false,
  );
  const header = h(
    "header",
    { class: "window-header" },
    title,
    ...shown.map(({ action, label }) => control(action, i18n.localize(String(label)))),
    close,
  );
  const content = h("section", { class: ["window-content", ...contentClasses].join(" ") });
  element.classList.add("application");
  element.append(header, content);
  element.addEventListener("pointerdown", () => app.bringToFront(), { capture: true });
  onDrag(header, element, ({ left, top }, dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  if (resizable) {
    const handle = element.appendChild(h("div", { class: "window-resize-handle" }));
    onDrag(handle, element, ({ width, height }, dx, dy) => app.setPosition({ width: width + dx, height: height + dy }));
  }
  return { header, title, content, close };
}

/** A new window opens in the middle of the screen, over whatever is there. */
export function placeFrame(element: HTMLElement, position: Position): void {
  for (const side of ["width", "height"] as const)
    element.style[side] = position[side] === "auto" ? "" : `${position[side]}px`;
  const { offsetWidth: width, offsetHeight: height } = element;
  position.left = Math.max(0, Math.min(position.left ?? (innerWidth - width) / 2, innerWidth - width));
  position.top = Math.max(0, Math.min(position.top ?? (innerHeight - height) / 2, innerHeight - height));
  Object.assign(element.style, { left: `${position.left}px`, top: `${position.top}px` });
}
