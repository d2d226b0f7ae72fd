// A sheet's counters, which is what a piece's unknown statuses become.
import type { NumberSpec, ValuesOf } from "../rules/common/fields";
import { POSSESSION_FIELDS } from "../rules/common/shared-fields";
import { stableId } from "../rules/common/stable-id";
import { type ListShape, slot } from "./slots";
import type { SystemData } from "./system-data";
import { fold, valueAt } from "./words";

/** Their path, and the id of the target that makes one. */
export const COUNTERS = "counters";

const { fields } = POSSESSION_FIELDS.counters;

export type Counter = ValuesOf<typeof fields>;

export interface ImportedCounter extends Pick<Counter, "name" | "value"> {
  max?: number;
}

/** How a counter's value and its maximum are read. */
export const COUNTER_NUMBER: NumberSpec = fields.value;

export const countersOf = (system: SystemData): Counter[] => (valueAt(system, COUNTERS) as Counter[] | undefined) ?? [];

export const amountText = ({ value, max }: Pick<Counter, "value" | "max">): string =>
  max === null ? String(value) : `${value}/${max}`;

/** No cell holds the whole list, so it is only written, for what an undo takes back. */
const SHAPE: ListShape = {
  kind: "list",
  read: () => null,
  write: (counters) => (counters as Counter[]).map((each) => `${each.name} ${amountText(each)}`).join(", "),
  problem: { key: "Input.notANumber" },
};

export const COUNTERS_SLOT = slot(SHAPE, "Section.counters");

/** A counter of the same name is updated, and keeps its maximum unless it is given one. The others are added. */
export function withCounters(held: readonly Counter[], given: readonly ImportedCounter[]): Counter[] {
  const counters = [...held];
  const updated = new Set<number>();
  for (const { name, value, max } of given) {
    const found = counters.findIndex((each, index) => !updated.has(index) && fold(each.name) === fold(name));
    const index = found < 0 ? counters.length : found;
    const old = counters[index];
    const id = old?.id ?? stableId([name, ...counters.map((each) => each.id)].join());
    counters[index] = { id, name, value, max: max ?? old?.max ?? null };
    updated.add(index);
  }
  return counters;
}
