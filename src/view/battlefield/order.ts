// The acting order across the top of the battlefield, cut to what fits there.
import type { StripGroupView } from "../tracker/tracker";

const ROOM = 14;

export interface OrderView {
  groups: StripGroupView[];
  /** How many more come after these. */
  more: number;
}

/** A long order begins just before whoever is up. */
export function orderView(strip: readonly StripGroupView[]): OrderView {
  const members = strip.flatMap((group) => group.members);
  const firstUp = members.findIndex(({ up }) => up);
  const start = Math.max(0, Math.min(firstUp - 1, members.length - ROOM));
  const shown = new Set(members.slice(start, start + ROOM));
  const groups = strip.map((group) => ({ ...group, members: group.members.filter((each) => shown.has(each)) }));
  return { groups: groups.filter((group) => group.members.length > 0), more: members.length - start - shown.size };
}
