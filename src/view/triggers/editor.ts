// The trigger editor, as templates/triggers/editor.hbs draws it: each trigger's sentence over its inputs, then the presets.
import { MAX_TRIGGERS, type Trigger } from "../../rules/common/trigger-fields";
import { readAmountInput } from "../amount-input";
import { type FieldView, fieldView } from "../forms";
import { drawnRows } from "../list-rows";
import type { Edited, Pickable } from "./editing";
import { amountSpec, canDrain, triggerFields } from "./fields";
import { presetsOf } from "./presets";
import { triggerSentence } from "./sentences";

interface TriggerRow {
  /** The `data-row` that finds it again. */
  drawn: string;
  place: number;
  sentence: string;
  /** Why it would do nothing. */
  problem: string | null;
  inputs: FieldView[];
  isFirst: boolean;
  isLast: boolean;
}

export interface TriggerEditorView {
  heading: string;
  count: string;
  rows: TriggerRow[];
  presets: { id: string; label: string; tip: string }[];
}

function amountProblem(edited: Edited, trigger: Trigger): string | null {
  const spec = amountSpec(edited, trigger);
  const reading = readAmountInput(edited.t, spec, trigger.amount);
  if ("error" in reading) return reading.error;
  // The other kinds have a usual amount.
  const isNeeded = ["damage", "heal", "pool"].includes(trigger.does);
  return isNeeded && !reading.value ? edited.t("Editor.problem.blank", { label: spec.label }) : null;
}

function problemOf(
  edited: Edited,
  { gone, monsters }: Pickable,
  trigger: Trigger,
  inputs: readonly string[],
): string | null {
  const { t, kind, isUsed } = edited;
  const { when, does, monster, monsterName, status } = trigger;
  if (when === "use" && !isUsed && (kind === "talent" || kind === "condition")) return t("Editor.problem.neverUsed");
  if (does === "drain" && !canDrain(edited, when)) return t("Editor.problem.nothingToDrain");
  if (inputs.includes("monster") && gone.includes(monster)) return t("Editor.problem.monsterGone", { monsterName });
  if (inputs.includes("status") && gone.includes(status)) return t("Editor.problem.conditionGone");
  if (inputs.includes("monster") && !monster && monsters.length === 0) return t("Editor.problem.noMonsters");
  const blank = (["monster", "status", "pool", "text"] as const).find((key) => inputs.includes(key) && !trigger[key]);
  if (blank) return t("Editor.problem.blank", { label: t(`Editor.label.${blank}`) });
  return inputs.includes("amount") ? amountProblem(edited, trigger) : null;
}

export function triggerEditorView(edited: Edited, pickable: Pickable, triggers: readonly Trigger[]): TriggerEditorView {
  const { t, kind } = edited;
  const drawn = drawnRows(triggers);
  const rows = triggers.map((trigger, index): TriggerRow => {
    const fields = triggerFields(edited, pickable, trigger);
    const names = fields.map(({ name }) => name);
    return {
      drawn: JSON.stringify(drawn[index]),
      place: index + 1,
      sentence: triggerSentence(edited, trigger),
      problem: problemOf(edited, pickable, trigger, names),
      inputs: fields.map((each) => fieldView({ ...each, name: `triggers.${index}.${each.name}` })),
      isFirst: index === 0,
      isLast: index === triggers.length - 1,
    };
  });
  return {
    heading: t(kind === "trap" ? "Editor.ofTrap" : "Editor.heading"),
    count: rows.length > 0 ? `${rows.length}/${MAX_TRIGGERS}` : "",
    rows,
    presets: presetsOf(edited).map(({ id, trigger }) => ({
      id,
      label: t(`Editor.preset.${id}`),
      tip: triggerSentence(edited, trigger),
    })),
  };
}
