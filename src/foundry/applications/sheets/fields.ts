// The inputs of a sheet: each is made from a declared field, and reads back what is typed into it.
import { RULE_SETS } from "../../../rules";
import { inputPaths, labelKey, specAt } from "../../../rules/common/field-paths";
import { choiceKey, type NumberSpec } from "../../../rules/common/fields";
import type { GameId } from "../../../rules/common/games";
import { isOwnStatus } from "../../../rules/common/statuses";
import { readAdjustment } from "../../../text/numbers";
import { checkNumber, type Choice, type Field, readField, type Reading, type Value } from "../../../view/forms";
import { drawnRows, type ListRow } from "../../../view/list-rows";
import { ownConditions } from "../../core/conditions";
import { t } from "../../core/system";
import { gameOf } from "../../models/subtypes";
import { declarationOf } from "../../models/declared";
import type { SheetDocument } from "./core-sheet";

type DataField = foundry.data.fields.DataField.Any;

const { ArrayField, SchemaField } = foundry.data.fields;
const { getProperty } = foundry.utils;

const modelOf = (document: SheetDocument): foundry.abstract.DataModel.Any => document.system as never;

/** `_source` is the data as it is stored, before preparation and effects. */
export const storedAt = (document: SheetDocument, path: string): unknown =>
  getProperty(modelOf(document)._source, path);

function innerField(field: DataField | undefined, step: string): DataField | undefined {
  if (field instanceof ArrayField) return field.element;
  return field instanceof SchemaField ? field.fields[step] : undefined;
}

/**
 * Core has labelled the schema from `LOCALIZATION_PREFIXES`. It has been known to miss the rows of a list
 * (foundryvtt/foundryvtt#11804), so a field without a label looks up the same key itself.
 */
function labelOf(document: SheetDocument, path: string): string {
  const schemaField = path.split(".").reduce(innerField, modelOf(document).schema);
  return schemaField?.label || t(labelKey(declarationOf(document).name, path));
}

function numberRules({ min, max, integer, nullable, blank }: NumberSpec): Partial<Field> {
  return { min, max, fractional: !integer, optional: nullable, placeholder: blank && t(`Blank.${blank}`) };
}

/** Death and its like follow from HP. */
export function givableStatuses(games: readonly GameId[]): Choice[] {
  const builtIn = games.flatMap((game) => {
    const { statuses, derivedStatuses } = RULE_SETS[game];
    return statuses.filter((id) => id !== "dead" && !derivedStatuses.includes(id));
  });
  const own = ownConditions().map(({ id }) => id);
  return [...new Set(builtIn), ...own].map((id) => ({ value: id, label: t(`Status.${id}`) }));
}

/** A condition that was deleted stays listed while the item names it. */
function statusChoices(document: SheetDocument, held: string): Choice[] {
  const choices = [{ value: "", label: t("Common.none") }, ...givableStatuses([gameOf(document)])];
  const isGone = isOwnStatus(held) && !choices.some(({ value }) => value === held);
  return isGone ? [...choices, { value: held, label: t("Status.deleted") }] : choices;
}

/** An input for a path under `system`, bound to the stored value. */
export function inputFor(document: SheetDocument, path: string): Field {
  const spec = specAt(declarationOf(document).fields, path);
  const input = { name: path, label: labelOf(document, path), value: storedAt(document, path) as Value };
  switch (spec?.kind) {
    case "flag":
      return { ...input, type: "check" };
    case "number":
      return { ...input, ...numberRules(spec), type: "number" };
    case "status":
      return { ...input, type: "select", choices: statusChoices(document, String(input.value)) };
    case "choice": {
      const choices = spec.choices.map((value) => ({ value, label: t(choiceKey(spec, value)) }));
      return { ...input, type: "select", choices };
    }
    default:
      return { ...input, type: "text" };
  }
}

/** What is held and spent: the pools, counters, purse, XP and an item's quantity. */
export const isAmount = (path: string): boolean => /^(?:(?:\w+|counters\.\d+)\.value|sp|xp|money|quantity)$/.test(path);

/** `-5` and `+5` depend on what is held, and `5` and `=-5` do not. */
const isChange = (typed: string): boolean => readAdjustment(typed, 0) !== readAdjustment(typed, 1);

/** A gain stops at the maximum, unless the amount was over it already. */
function ceilingOf(document: SheetDocument, path: string, held: number): number {
  if (!path.endsWith(".value")) return Infinity;
  const max: unknown = getProperty(document.system, path.replace(/value$/, "max"));
  return Math.max(held, Number(max ?? Infinity));
}

function readAmount(document: SheetDocument, input: Field, typed: string): Reading {
  const held = Number(input.value);
  const wanted = readAdjustment(typed, held);
  if (wanted === null || !isChange(typed)) return checkNumber(t, input, wanted, typed);
  // Damage can be more than there is to take, but a cost cannot.
  if (wanted < 0 && input.name !== "hp.value") return { error: t("Reason.notEnough", { held }) };
  const capped = Math.min(wanted, ceilingOf(document, input.name, held));
  return checkNumber(t, input, Math.max(capped, input.min ?? wanted), typed);
}

/** These run to many lines, and to more than another text may. */
const PROSE = ["profile.looks", "profile.story"];
const MAX_PROSE = 20_000;

function readProse({ label }: Field, typed: string): Reading {
  return typed.length > MAX_PROSE ? { error: t("Input.tooLong", { label, max: MAX_PROSE }) } : { value: typed.trim() };
}

/** In an amount, `-5` and `+5` are changes. In any other number a sign is only a sign. */
export function readInput(document: SheetDocument, path: string, raw: string | boolean): Reading {
  const input = inputFor(document, path);
  if (PROSE.includes(path)) return readProse(input, String(raw));
  return isAmount(path) && typeof raw === "string" ? readAmount(document, input, raw) : readField(t, input, raw);
}

export const sourceList = (document: SheetDocument, path: string): ListRow[] => storedAt(document, path) as ListRow[];

/** The rows of a list, each with the `data-row` that finds it again. */
export const rowViews = (document: SheetDocument, path: string): { index: number; drawn: string }[] =>
  drawnRows(sourceList(document, path)).map((each) => ({ index: each.index, drawn: JSON.stringify(each) }));

/** The inputs of an item: all of its declared fields, in order. */
export const itemPaths = (item: Item.Implementation): string[] => inputPaths(declarationOf(item).fields);
