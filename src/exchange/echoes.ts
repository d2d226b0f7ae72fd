// The statuses and params that a piece brought, as they go back out: under their own labels, with today's numbers.
import { same } from "../rules/common/equality";
import type { Translate } from "../text/translate";
import { cellText, readCell, saysNone, splitPool, workedOut } from "./cells";
import type { Lookup } from "./chat/references";
import { COUNTERS } from "./counters";
import type { PieceValue } from "./palette";
import { counterOf, itemOf, itemsOfType, presentValueOf, type Sheet } from "./sheet";
import { namesOn } from "./sheet-names";
import type { Targeted } from "./signature";
import type { Slot } from "./slots";
import { idOf, slotOf, type Target, targetOf } from "./targets";
import { valueAt } from "./words";

/** An item's target has the number that the item has on the sheet now. */
export type Echo = Targeted & { counterId?: string };

interface Echoing {
  sheet: Sheet;
  lookup: Lookup;
}

/** Whether the text that came in, such as `{敏捷}+1`, still comes to what the sheet holds. */
function stillHolds({ sheet, lookup }: Echoing, slot: Slot, { text, target }: PieceValue, present: unknown): boolean {
  if (saysNone(text) && (present === null || present === false || present === "none")) return true;
  const [typed, max] = target.endsWith(".value") ? splitPool(text) : [text];
  if (max !== undefined && max !== maximumAt(sheet, target)) return false;
  const plain = slot.kind === "number" ? workedOut(typed, lookup, true) : typed;
  const read = typeof plain === "string" ? readCell(slot, "", plain) : null;
  return read !== null && "value" in read && same(read.value, present);
}

const maximumAt = ({ system }: Sheet, path: string): string => String(valueAt(system, path.replace(/value$/, "max")));

function presentTarget(sheet: Sheet, value: PieceValue, { path, item }: Target): Target {
  const data = itemOf(sheet, value);
  return item && data ? { path, item: { ...item, n: itemsOfType(sheet, item.type).indexOf(data) + 1 } } : { path };
}

/** Null if what it went to has been deleted. */
function echoOf(t: Translate, echoing: Echoing, value: PieceValue): Echo | null {
  const { sheet } = echoing;
  const { label, text, max } = value;
  const target = targetOf(value.target);
  const slot = target && slotOf(sheet.game, target);
  if (!target || !slot || target.path === "notes") return { label, text, max, target: value.target };
  const present = presentValueOf(sheet, value);
  if (present === undefined) return null;

  const counter = target.path === COUNTERS ? counterOf(sheet, value) : undefined;
  if (counter)
    return { label, text: `${counter.value}`, max: `${counter.max ?? 0}`, target: COUNTERS, counterId: counter.id };
  const isPoolStatus = max !== undefined && target.path.endsWith(".value");
  return {
    label,
    text: stillHolds(echoing, slot, value, present) ? text : cellText(t, slot, present),
    max: isPoolStatus ? maximumAt(sheet, target.path) : max,
    target: idOf(presentTarget(sheet, value, target)),
  };
}

export function echoesOf(t: Translate, sheet: Sheet): Echo[] {
  const echoing = { sheet, lookup: namesOn(sheet).lookup };
  return sheet.palette.values.flatMap((value) => echoOf(t, echoing, value) ?? []);
}
