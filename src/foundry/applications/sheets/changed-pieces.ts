// Replaces only the pieces of a sheet that differ, since laying out a whole sheet is most of what its redraw costs.

/** These say how an element looks, and not what it is. */
const LOOKS = ["class", "style"];

const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;

/** Unlike a morph, this never takes one element for another, which could hand a module's listener to a button of ours. */
function isSameBox(shown: Node, fresh: Element): boolean {
  if (!isElement(shown) || shown.nodeName !== fresh.nodeName || shown.classList[0] !== fresh.classList[0]) return false;
  // What a field holds does not follow its markup.
  if (shown.matches("input, select, textarea")) return shown.isEqualNode(fresh);
  const names = [...shown.getAttributeNames(), ...fresh.getAttributeNames()];
  return names.every((name) => LOOKS.includes(name) || shown.getAttribute(name) === fresh.getAttribute(name));
}

/** The node from `first` on that can stand for `fresh`. A text is too common to be looked for further down. */
function counterpartOf(fresh: Node, first: ChildNode | null): ChildNode | null {
  if (!isElement(fresh)) return first?.isEqualNode(fresh) ? first : null;
  let shown = first;
  while (shown && !isSameBox(shown, fresh)) shown = shown.nextSibling;
  return shown;
}

function removeFrom(first: ChildNode | null, end: ChildNode | null): void {
  while (first && first !== end) {
    const next: ChildNode | null = first.nextSibling;
    first.remove();
    first = next;
  }
}

/** What a module has added is removed, as it would be by core. */
function replaceChangedPieces(shown: Element, fresh: Element): void {
  if (shown.isEqualNode(fresh)) return;
  for (const name of LOOKS) {
    const value = fresh.getAttribute(name);
    if (value === null) shown.removeAttribute(name);
    else if (value !== shown.getAttribute(name)) shown.setAttribute(name, value);
  }
  let next = shown.firstChild;
  for (const child of [...fresh.childNodes]) {
    const kept = counterpartOf(child, next);
    if (!kept) {
      shown.insertBefore(child, next);
      continue;
    }
    removeFrom(next, kept);
    next = kept.nextSibling;
    if (isElement(child)) replaceChangedPieces(kept as Element, child);
  }
  removeFrom(next, null);
}

type Parts = Record<string, HTMLElement>;

/** Lets a sheet that is only looked at keep what has not changed. One that is worked in is left to core. */
export class ChangedPieces {
  private isWorkedIn = false;
  private drawnNotes: string | undefined;
  private latest: { shown: string; body: Node } | undefined;

  /**
   * Most actions change nothing on most sheets, and a copy of the last body then saves rendering the templates.
   * `shown` is all that those read, or null if they must be rendered. Core's editor would not survive being copied.
   */
  async partsFor(shown: object | null, render: () => Promise<Parts>): Promise<Parts> {
    const text = shown && JSON.stringify(shown);
    if (this.latest?.shown === text) return { body: this.latest.body.cloneNode(true) as HTMLElement };
    const parts = await render();
    this.latest = text && parts.body ? { shown: text, body: parts.body.cloneNode(true) } : undefined;
    return parts;
  }

  /** What is typed, ticked or scrolled is in no markup, so a comparison would not see it. */
  follow(root: HTMLElement): void {
    const note = ({ target }: Event): void => {
      // The tabs' own scrolling lasts, since their box does.
      this.isWorkedIn ||= !(target as Element).matches(".sr-tabs");
    };
    for (const type of ["beforeinput", "input", "change", "scroll"]) root.addEventListener(type, note, true);
  }

  /** Gives the parts that core still has to replace, which is all of them unless `mayKeep`. */
  update(content: HTMLElement, parts: Parts, mayKeep: boolean): Parts {
    const { body, notes } = parts;
    const shown = content.querySelector("[data-application-part=body]");
    const isKept = mayKeep && !this.isWorkedIn && body && shown && isSameBox(shown, body);
    // The editor changes its own markup, so the notes are compared as they were drawn.
    const hasNewNotes = notes !== undefined && notes.outerHTML !== this.drawnNotes;
    if (hasNewNotes) this.drawnNotes = notes.outerHTML;
    this.isWorkedIn = false;
    if (!isKept) return parts;
    replaceChangedPieces(shown, body);
    return hasNewNotes ? { notes } : {};
  }
}
