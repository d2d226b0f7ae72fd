import { RULE_SETS } from "../../rules";
import { OWN_CONDITION } from "../../rules/common/conditions";
import { ownConditions } from "../conditions";
import { MAX_NUMBER } from "../../rules/common/schemas";
import { checkNumber, type Field, type Reading, readField, type Value } from "../../view/forms";
import { readAdjustment } from "../../view/numbers";
import { drawnRows, type Row } from "../../view/rows";
import { gameOfType } from "../models/base";
import { t } from "../system";

export type Sheeted = Actor.Implementation | Item.Implementation;

const { ArrayField, BooleanField, NumberField, SchemaField } = foundry.data.fields;
const { getProperty } = foundry.utils;

const modelOf = (document: Sheeted): foundry.abstract.DataModel.Any => document.system as never;

function schemaField(document: Sheeted, path: string): unknown {
  const step = (field: unknown, key: string): unknown =>
    field instanceof ArrayField ? field.element : field instanceof SchemaField ? field.get(key) : undefined;
  return path.split(".").reduce(step, modelOf(document).schema);
}

const CHOICE_LABELS: Record<string, string> = {
  status: "Status",
  cures: "Status",
  skill: "Skill",
  surprised: "Side",
  parameter: "Part.d6",
};

/** Death and dying follow from HP. A condition that was deleted stays listed while an item names it. */
function statusChoices(document: Sheeted, held: Value): string[] {
  const builtIn = RULE_SETS[gameOfType(document.type) ?? "d100"].statuses.filter(
    (id) => id !== "dead" && id !== "dying",
  );
  const own = ownConditions().map(({ id }) => id);
  return [...new Set(["", ...builtIn, ...own, ...(String(held).startsWith(OWN_CONDITION) ? [String(held)] : [])])];
}

/** An input for a path under `system`, made from the schema and bound to the stored value. */
export function inputFor(document: Sheeted, path: string): Field {
  const schema = schemaField(document, path);
  const keys = path.split(".").filter((key) => !/^\d+$/.test(key));
  const last = keys.at(-1) ?? "";
  const owner = document instanceof Actor ? gameOfType(document.type) : document.type;
  const label =
    keys[0] === "skills"
      ? t(`Field.d6.skills.${last}`, { name: t(`Skill.${keys[1]}`) })
      : t(`Field.${owner}.${keys.join(".")}`);
  const base = { name: path, label, value: getProperty(modelOf(document)._source, path) as Value };
  if (schema instanceof BooleanField) return { ...base, type: "check" };
  if (schema instanceof NumberField) {
    const {
      min = -MAX_NUMBER,
      max = MAX_NUMBER,
      integer,
      nullable,
    } = schema as { min?: number; max?: number; integer: boolean; nullable: boolean };
    const placeholder = nullable
      ? t(`Blank.${keys[0] === "fixed" || keys[0] === "counters" ? keys[0] : last}`)
      : undefined;
    return { ...base, type: "number", min, max, fractional: !integer, optional: nullable, placeholder };
  }
  const choices =
    last === "status" || last === "cures"
      ? statusChoices(document, base.value)
      : (schema as { choices?: string[] }).choices;
  const prefix = last === "rank" ? `Rank.${gameOfType(document.type)}` : (CHOICE_LABELS[last] ?? `Choice.${last}`);
  if (!choices) return { ...base, type: "text" };
  return {
    ...base,
    type: "select",
    choices: choices.map((value) => ({ value, label: t(value ? `${prefix}.${value}` : "Common.none") })),
  };
}

/** What is held and spent: the pools, counters, purse, XP and an item's quantity. */
export const isAmount = (path: string): boolean => /^(?:(?:\w+|counters\.\d+)\.value|sp|xp|money|quantity)$/.test(path);

/** In an amount, `-5` and `+5` are changes. In any other number a sign is only a sign. */
export function readInput(document: Sheeted, path: string, raw: string | boolean): Reading {
  const spec = inputFor(document, path);
  if (!isAmount(path) || typeof raw !== "string") return readField(t, spec, raw);
  const current = Number(spec.value);
  const value = readAdjustment(raw, current);
  const ceiling = Math.max(current, Number(getProperty(document.system, path.replace(/value$/, "max")) ?? Infinity));
  const isChange = value !== null && value !== readAdjustment(raw, current + 1);
  // Damage can be more than there is to take, but a cost cannot.
  if (isChange && value < 0 && path !== "hp.value") return { error: t("Reason.notEnough", { held: current }) };
  return checkNumber(
    t,
    spec,
    isChange ? Math.max(spec.min ?? value, Math.min(path.endsWith("value") ? ceiling : value, value)) : value,
    raw,
  );
}

export const sourceList = (document: Sheeted, path: string): Row[] =>
  getProperty(modelOf(document)._source, path) as Row[];

/** The rows of a list, each with the `data-row` that finds it again. */
export const rowViews = (document: Sheeted, path: string): { index: number; drawn: string }[] =>
  drawnRows(sourceList(document, path)).map((each) => ({ index: each.index, drawn: JSON.stringify(each) }));

/** The inputs of an item: all of its fields but the notes. */
export const itemPaths = (item: Item.Implementation): string[] =>
  modelOf(item)
    .schema.keys()
    .filter((key) => key !== "notes");
