import DOMPurify from "dompurify";

type Child = Node | string | null | undefined | false;

/** Builds an element. Strings become text, never markup; a function becomes a listener. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, unknown> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value as EventListener);
    else if (value !== false && value !== undefined && value !== null)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export const button = (label: string, click: () => unknown, attributes: Record<string, unknown> = {}): HTMLElement =>
  h("button", { type: "button", click, ...attributes }, label);

/** One of core's square controls. `icon` is a Font Awesome name. */
export function iconButton(
  icon: string,
  label: string,
  click: () => unknown,
  attributes: Record<string, unknown> = {},
): HTMLElement {
  const named = { "aria-label": label, "data-tooltip-text": label };
  return button("", click, { class: `ui-control icon fa-solid fa-${icon}`, ...named, ...attributes });
}

export function select(
  attributes: Record<string, unknown>,
  choices: [string, string][],
  value?: unknown,
): HTMLSelectElement {
  return h(
    "select",
    attributes,
    ...choices.map(([id, label]) => h("option", { value: id, selected: id === String(value) }, label)),
  );
}

export function parseHTML(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.importNode(template.content, true);
}

/** Close to what Foundry's cleaning lets through: no scripts, no inline handlers, no inline SVG. */
export const cleanHTML = (html: string): string =>
  DOMPurify.sanitize(html, { USE_PROFILES: { html: true }, SANITIZE_DOM: false, ADD_TAGS: ["prose-mirror"] });

export const escapeHTML = (text: unknown): string =>
  String(text).replace(/[&<>"']/g, (mark) => `&${{ "&": "amp", "<": "lt", ">": "gt", '"': "quot" }[mark] ?? "#x27"};`);

export const closest = (event: Event, selector: string): HTMLElement | null =>
  event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
