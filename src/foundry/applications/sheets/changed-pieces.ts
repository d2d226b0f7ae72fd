// Replaces only the pieces of a sheet that differ, since laying out a whole sheet is most of what its redraw costs.

/** These say how an element looks, and not what it is. */
const LOOKS = ["class", "style"];

function isSameBox(shown: Node, fresh: Node): boolean {
  if (shown.nodeType !== Node.ELEMENT_NODE || shown.nodeName !== fresh.nodeName) return false;
  const [one, other] = [shown as Element, fresh as Element];
  const names = [...one.getAttributeNames(), ...other.getAttributeNames()];
  return (
    one.childNodes.length === other.childNodes.length &&
    !one.matches("input, select, textarea") &&
    names.every((name) => LOOKS.includes(name) || one.getAttribute(name) === other.getAttribute(name))
  );
}

/**
 * Unlike a morph, it never turns one element into another, which could hand a module's listener to a button of ours.
 * A box that a module has added to is replaced whole, as core would replace it.
 */
function replaceIfChanged(shown: ChildNode, fresh: ChildNode): void {
  if (shown.isEqualNode(fresh)) return;
  if (isSameBox(shown, fresh)) replaceChangedPieces(shown as Element, fresh as Element);
  else shown.replaceWith(fresh);
}

function replaceChangedPieces(shown: Element, fresh: Element): void {
  for (const name of LOOKS) {
    const value = fresh.getAttribute(name);
    if (value === null) shown.removeAttribute(name);
    else if (value !== shown.getAttribute(name)) shown.setAttribute(name, value);
  }
  const freshChildren = [...fresh.childNodes];
  [...shown.childNodes].forEach((child, index) => replaceIfChanged(child, freshChildren[index] as ChildNode));
}

type Parts = Record<string, HTMLElement>;

/** Lets a sheet that is only looked at keep what has not changed. One that is worked in is left to core. */
export class ChangedPieces {
  private isWorkedIn = false;
  private drawnNotes: string | undefined;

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
