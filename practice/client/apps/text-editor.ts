import { asData, type Data } from "../../shared/objects";
import { button, cleanHTML, h, parseHTML } from "../core/dom";
import { t } from "../core/i18n";
import { fromUuid } from "../documents/registry";

async function contentLink(target: string, label: string | undefined): Promise<HTMLElement> {
  const [uuid, hash] = target.split("#");
  const found = await fromUuid(uuid);
  const attributes = found
    ? {
        class: "content-link",
        draggable: "true",
        "data-link": true,
        "data-uuid": uuid,
        "data-type": found.documentName,
        "data-hash": hash,
      }
    : { class: "content-link broken" };
  return h("a", attributes, label ?? found?.name ?? target);
}

/** Secrets and `@UUID` links only: no inline rolls and no embeds. */
export async function enrichHTML(html: string | null | undefined, { secrets = false } = {}): Promise<string> {
  const root = h("div", {}, parseHTML(html ?? ""));
  if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    for (const match of [...text.data.matchAll(/@UUID\[([^\]]+)\](?:{([^}]+)})?/g)].reverse()) {
      const found = text.splitText(match.index);
      found.splitText(match[0].length);
      found.replaceWith(await contentLink(match[1] ?? "", match[2]));
    }
  }
  return root.innerHTML;
}

export function getDragEventData(event: DragEvent): Data {
  try {
    return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
  } catch {
    return {};
  }
}

export const TextEditor = {
  enrichHTML,
  getDragEventData,
  get implementation(): object {
    return this;
  },
};

/** A thin double of `<prose-mirror>`: a text area for the markup, and a save button that fires `change`. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  #value: string | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  /** An open editor gives what is typed and not yet saved (foundryvtt#11110, #11995). */
  get value(): string {
    const area = this.querySelector("textarea");
    return area ? cleanHTML(area.value) : this.#saved;
  }
  get #saved(): string {
    return this.#value ?? this.getAttribute("value") ?? "";
  }
  get open(): boolean {
    return this.querySelector("textarea") !== null;
  }
  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  connectedCallback(): void {
    if (this.querySelector(".editor-content")) return;
    if (this.hasAttribute("toggled")) this.#show([...this.childNodes]);
    else this.#edit();
  }
  #show(nodes: Node[]): void {
    this.replaceChildren(
      h("div", { class: "editor-content" }, ...nodes),
      button(t("edit"), () => this.#edit(), { class: "toggle" }),
    );
  }
  #edit(): void {
    const area = h(
      "textarea",
      { class: "editor-content", "aria-label": t("edit"), change: (event: Event) => event.stopPropagation() },
      this.#saved,
    );
    const save = (): void => {
      this.#value = cleanHTML(area.value);
      if (this.hasAttribute("toggled")) this.#show([parseHTML(this.#value)]);
      this.dispatchEvent(new Event("change", { bubbles: true }));
      if (!this.open) this.dispatchEvent(new Event("close"));
    };
    this.replaceChildren(area, button(t("save"), save, { "data-action": "save" }));
    // foundryvtt#12061
    this.dispatchEvent(new Event("open"));
  }
}
