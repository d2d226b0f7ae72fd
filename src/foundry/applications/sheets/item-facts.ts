// An item as it is read outside edit mode: its fields that say something, under the same headings.
import { plain, signed } from "../../../text/numbers";
import type { FieldView } from "../../../view/forms";
import { t } from "../../core/system";
import type { GroupView } from "./groups";
import type { ListRowView } from "./input-views";

interface Fact {
  label: string;
  /** Blank for a ticked box, whose label says it all. */
  value: string;
}

export interface FactGroup {
  label: string;
  facts: Fact[];
}

function shownValue({ value, text, options }: FieldView): string {
  if (typeof value === "boolean") return "";
  if (typeof value === "number") return plain(value);
  return options.find(({ selected }) => selected)?.label ?? text;
}

/** That none is left is worth saying, where any other 0 is not. */
const saysSomething = ({ name, value }: FieldView): boolean => Boolean(value) || name === "quantity";

function modifierFacts({ inputs: [scope, amount] }: ListRowView): Fact[] {
  return scope && amount ? [{ label: shownValue(scope), value: signed(Number(amount.value)) }] : [];
}

export function factGroups(groups: GroupView[], modifiers: ListRowView[]): FactGroup[] {
  const ofFields = groups.map(({ label, inputs }) => ({
    label,
    facts: inputs.filter(saysSomething).map((input) => ({ label: input.label, value: shownValue(input) })),
  }));
  const ofModifiers = { label: t("Editor.modifiers"), facts: modifiers.flatMap(modifierFacts) };
  return [...ofFields, ofModifiers].filter(({ facts }) => facts.length > 0);
}
