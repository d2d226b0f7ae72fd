// The inputs of an item that are more than their declared field: healing, and a talent's cost and modifiers.
import type { Talent } from "../../../rules/common/talents";
import { type Field, field, fieldView, readField, type Reading } from "../../../view/forms";
import { type Healing, healingField, readHealing } from "../../../view/healing-input";
import { withHeld } from "../../../view/triggers/editing";
import { scopeChoices } from "../../../view/triggers/fields";
import { poolName } from "../../../view/triggers/wording";
import { t } from "../../core/system";
import { gameOf } from "../../models/subtypes";
import { poolsInUse } from "../triggers/in-use";
import { inputFor, rowViews, sourceList, storedAt } from "./fields";
import type { ListRowView } from "./input-views";

type Modifier = Talent["modifiers"][number];

function costPoolField(item: Item.Implementation): Field {
  const input = inputFor(item, "costPool");
  const game = gameOf(item);
  const held = String(input.value);
  const choices = [{ value: "", label: t("Common.none") }, ...poolsInUse([game], item.actor)];
  const hint = storedAt(item, "skill") === "ability" ? t("Editor.abilityPays") : undefined;
  return {
    ...input,
    type: "select",
    hint,
    choices: withHeld(choices, { value: held, label: poolName(t, game, held) }),
  };
}

/** Null for a field whose declaration says it all. */
export function ownInput(item: Item.Implementation, path: string): Field | null {
  if (path === "healing") return healingField(t, gameOf(item), item.system as Healing);
  return path === "costPool" ? costPoolField(item) : null;
}

function modifierFields(item: Item.Implementation, index: number): Field[] {
  const { scope, value } = sourceList(item, "modifiers")[index] as Modifier;
  const choices = scopeChoices(t, [gameOf(item)], scope);
  return [
    field(t, `modifiers.${index}.scope`, scope, { label: t("Editor.label.scope"), choices }),
    field(t, `modifiers.${index}.value`, value, { label: t("Editor.amount.modify") }),
  ];
}

export const modifierRows = (talent: Item.Implementation): ListRowView[] =>
  rowViews(talent, "modifiers").map(({ index, drawn }) => ({
    drawn,
    inputs: modifierFields(talent, index).map(fieldView),
  }));

/** Gives `system` for an input that sets several fields, and null for a field whose declaration says it all. */
export function readOwnInput(
  item: Item.Implementation,
  path: string,
  raw: string | boolean,
): Reading | { system: Healing } | null {
  if (path === "healing") {
    const reading = readHealing(t, gameOf(item), item.system as Healing, String(raw));
    return "error" in reading ? reading : { system: reading.value };
  }
  const [list, index] = path.split(".");
  const input = list === "modifiers" && modifierFields(item, Number(index)).find(({ name }) => name === path);
  return input ? readField(t, input, raw) : null;
}
