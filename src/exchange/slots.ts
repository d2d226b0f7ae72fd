// A slot is what a label can stand for. The slots follow from the fields that the rules declare.
import { type FieldPath, labelKey, type ListName, type ModelName, shownFields } from "../rules/common/field-paths";
import type { ChoiceSpec, FieldSpecs, ListSpec, NumberSpec, ValueSpec } from "../rules/common/fields";
import type { LangKey } from "../rules/common/keys";
import type { StatusId } from "../rules/common/statuses";
import type { Problem } from "./problems";
import { COMMON_SYNONYMS } from "./synonyms";
import type { CellValue } from "./system-data";

/** A list that a game writes in one cell, in a notation of its own. */
export interface ListShape {
  kind: "list";
  /** Null if the text is not in the notation. */
  read(text: string): CellValue | null;
  write(value: unknown): string;
  problem: Pick<Problem, "key" | "data">;
}

/** How a cell is read. */
export type Shape = NumberSpec | Omit<ChoiceSpec, "initial"> | ListShape | { kind: "flag" | "text" };

export type Slot = Shape & {
  label: LangKey;
  /** A wording that takes the label as its `{name}`, where that alone would be unclear. */
  wording?: LangKey;
  /** The labels that people use besides the sheet's own. */
  synonyms: string[];
};

/** By path, in the order of menus and exports. */
export type Slots = Record<string, Slot>;

export type SlotPath<Fields> = FieldPath<Fields> | ListName<Fields>;

/** Each entry is separated by spaces. A field needs none: its own label is matched in both languages. */
export type Synonyms<Fields> = Partial<Record<SlotPath<Fields>, string>>;

interface SlotSource<Fields> {
  model: ModelName;
  fields: Fields;
  /** The choices of a status field. The GM's own conditions exist in one world only. */
  statuses: readonly StatusId[];
  synonyms?: Synonyms<NoInfer<Fields>>;
}

const splitWords = (words = ""): string[] => words.split(" ").filter(Boolean);

export const slot = (shape: Shape, label: LangKey, synonyms?: string): Slot => ({
  ...shape,
  label,
  synonyms: splitWords(synonyms),
});

/** A list has no shape unless its game gives it a notation. */
function shapeOf(spec: ValueSpec | ListSpec, statuses: readonly StatusId[]): Shape | null {
  switch (spec.kind) {
    case "number":
    case "choice":
      return spec;
    case "flag":
    case "text":
      return { kind: spec.kind };
    case "status":
      return { kind: "choice", prefix: "Status", choices: statuses };
    case "randomId":
    case "list":
      return null;
  }
}

function declaredSlots<Fields extends FieldSpecs>({ model, fields, statuses, synonyms }: SlotSource<Fields>): Slots {
  const wordsByPath: Record<string, string | undefined> = { ...synonyms };
  const slots: Slots = {};
  for (const { path, spec } of shownFields(fields)) {
    const shape = shapeOf(spec, statuses);
    if (shape) slots[path] = slot(shape, labelKey(model, path), wordsByPath[path]);
  }
  return slots;
}

export function itemSlots<Fields extends FieldSpecs>(source: SlotSource<Fields>): Slots {
  return { name: slot({ kind: "text" }, "Common.name", COMMON_SYNONYMS.itemName), ...declaredSlots(source) };
}

interface ActorSlotSource<Fields> extends SlotSource<Fields> {
  /** These fields or groups come first, in this order. The others follow as they are declared. */
  first: readonly (SlotPath<NoInfer<Fields>> | (keyof NoInfer<Fields> & string))[];
  /** No label names these. */
  unlabelled?: readonly FieldPath<NoInfer<Fields>>[];
  lists?: Partial<Record<ListName<NoInfer<Fields>>, Slot>>;
  wordings?: Partial<Record<FieldPath<NoInfer<Fields>>, LangKey>>;
}

export function actorSlots<Fields extends FieldSpecs>(
  source: ActorSlotSource<Fields>,
): { slots: Slots; unlabelled: Slots } {
  const unlabelled: readonly string[] = source.unlabelled ?? [];
  const wordings: Record<string, LangKey | undefined> = { ...source.wordings };
  const positionOf = (path: string): number => {
    const index = source.first.findIndex((start) => path === start || path.startsWith(`${start}.`));
    return index < 0 ? source.first.length : index;
  };
  const all: Slots = { ...declaredSlots(source), ...source.lists };
  const ordered = Object.entries(all)
    .filter(([path]) => !unlabelled.includes(path))
    .sort(([a], [b]) => positionOf(a) - positionOf(b));
  const slots = {
    name: slot({ kind: "text" }, "Common.name", COMMON_SYNONYMS.actorName),
    notes: slot({ kind: "text" }, "Import.notes", COMMON_SYNONYMS.notes),
    ...Object.fromEntries(ordered.map(([path, each]) => [path, { ...each, wording: wordings[path] }])),
  };
  return { slots, unlabelled: Object.fromEntries(Object.entries(all).filter(([path]) => unlabelled.includes(path))) };
}
