// A card's lines, split by whose doing they are: the action's own, or those of a trigger that it has set off.
import type { NoteLine } from "../../rules/common/lines";
import type { Shown } from "./rows";
import { isNote } from "./triggers";

export interface Section {
  /** The note that names what has fired. Null for the action's own lines. */
  opener: (Shown & { line: NoteLine }) | null;
  shown: Shown[];
}

const isSameOpener = (a: Section["opener"], b: Section["opener"]): boolean =>
  a?.line.who === b?.line.who && JSON.stringify(a?.row) === JSON.stringify(b?.row);

/** One that shows its reader nothing is left out, and one that fires for target after target is named once. */
export function sectionsOf(shown: readonly Shown[]): Section[] {
  const sections: Section[] = [];
  let fired: Section["opener"] = null;
  for (const each of shown) {
    const { line, row } = each;
    if (isNote(line, "fires")) {
      fired = { line, row };
      continue;
    }
    const opener = line.cause?.announced ? fired : null;
    const last = sections.at(-1);
    if (last && isSameOpener(last.opener, opener)) last.shown.push(each);
    else sections.push({ opener, shown: [each] });
  }
  return sections;
}
