// Places the battlefield between core's controls, and again whenever those move.
import { type Edges, freeRoom, heightOf, widthOf } from "../../../stage/room";

const COLUMNS = ["#ui-left", "#ui-middle", "#ui-right"];

/**
 * The columns are mostly empty, and much wider than what is in them, so it is their controls that are measured.
 * That takes in a module's, too. A message that floats beside the sidebar is soon gone, and may cover a corner.
 */
const CONTROLS = ":is(button, a, li, input, select, [data-action]):not(#context-menu *)";
const PANELS = "#hotbar, #sidebar, #ui-right :is(#chat-message, #chat-controls)";

const GAP = 6;
/** With less room than this, as on a phone, the battlefield covers core's controls until it is folded. */
const LEAST = { width: 480, height: 360 };

const hasArea = (edges: Edges): boolean => widthOf(edges) > 0 && heightOf(edges) > 0;

const columns = (): HTMLElement[] => COLUMNS.flatMap((id) => document.querySelector<HTMLElement>(id) ?? []);

const controls = (): Element[] =>
  columns().flatMap((column) => (column.id === "ui-right" ? [] : [...column.querySelectorAll(CONTROLS)]));

/** The part of the window that core's interface takes, or null if it is not laid out as we know it. */
function interfaceEdges(): Edges | null {
  const found = columns();
  const boxes = found.map((each) => each.getBoundingClientRect()).filter((box) => heightOf(box) > 0);
  if (found.length < COLUMNS.length || boxes.length === 0) return null;
  const all = (edge: keyof Edges): number[] => boxes.map((box) => box[edge]);
  return {
    left: Math.max(0, Math.min(...all("left"))),
    top: Math.max(0, Math.min(...all("top"))),
    right: Math.min(innerWidth, Math.max(...all("right"))),
    bottom: Math.min(innerHeight, Math.max(...all("bottom"))),
  };
}

export const canMeasureInterface = (): boolean => interfaceEdges() !== null;

/** A row of a list that is folded away still has a box, but no pointer can reach it. */
function isReachable(control: Element): boolean {
  const { left, top, width, height } = control.getBoundingClientRect();
  return document.elementsFromPoint(left + width / 2, top + height / 2).includes(control);
}

function controlEdges(): Edges[] {
  return [...controls().filter(isReachable), ...document.querySelectorAll(PANELS)]
    .map((each) => each.getBoundingClientRect())
    .filter(hasArea);
}

/** Changes when a control is added or moved, and not when core only draws it again. */
function arrangementOfControls(): string {
  return JSON.stringify(controls().map((each) => each.getBoundingClientRect()));
}

function place(element: HTMLElement): void {
  const page = interfaceEdges();
  const room = page && freeRoom(page, controlEdges());
  const fits = room !== null && widthOf(room) >= LEAST.width && heightOf(room) >= LEAST.height;
  const insets = fits ? [room.top, innerWidth - room.right, innerHeight - room.bottom, room.left] : [];
  element.classList.toggle("covering", !fits);
  element.style.setProperty("--sr-page-top", `${page?.top ?? 0}px`);
  element.style.inset = insets.map((each) => `${Math.ceil(each) + GAP}px`).join(" ");
}

/** Gives the function that stops it. */
export function keepPlaced(element: HTMLElement): () => void {
  const stopping = new AbortController();
  let frame = 0;
  let placedAmong: string | null = null;
  const placeIfMoved = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      const arrangement = arrangementOfControls();
      if (arrangement !== placedAmong) place(element);
      placedAmong = arrangement;
    });
  };
  const placeSoon = (): void => {
    placedAmong = null;
    placeIfMoved();
  };
  const sizes = new ResizeObserver(placeSoon);
  // A class can fold a list away without moving its rows.
  const contents = new MutationObserver((mutations) =>
    mutations.every(({ type }) => type === "childList") ? placeIfMoved() : placeSoon(),
  );
  for (const column of columns()) {
    sizes.observe(column);
    // Core's sidebar slides.
    column.addEventListener("transitionend", placeSoon, { signal: stopping.signal });
    if (column.id !== "ui-right")
      contents.observe(column, { childList: true, subtree: true, attributeFilter: ["class"] });
  }
  addEventListener("resize", placeSoon, { signal: stopping.signal });
  const hooks = (["collapseSidebar", "changeSidebarTab", "renderChatInput"] as const).map((name) => ({
    name,
    id: Hooks.on(name, placeSoon),
  }));
  place(element);
  return () => {
    stopping.abort();
    sizes.disconnect();
    contents.disconnect();
    cancelAnimationFrame(frame);
    for (const { name, id } of hooks) Hooks.off(name, id);
  };
}
