// An item as the trigger editor's host.
import { same } from "../../../rules/common/equality";
import { initialsOf } from "../../../rules/common/fields";
import type { Talent } from "../../../rules/common/talents";
import type { Trigger } from "../../../rules/common/trigger-fields";
import type { Values } from "../../../view/forms";
import type { Edited } from "../../../view/triggers/editing";
import { EDITING } from "../../../view/triggers/games";
import type { PresetId } from "../../../view/triggers/presets";
import { itemSentences } from "../../../view/triggers/talents";
import { type CarrierKind, joinSentences } from "../../../view/triggers/wording";
import { t, world } from "../../core/system";
import { declarationOf } from "../../models/declared";
import { SUBTYPES } from "../../models/games";
import { gameOf } from "../../models/subtypes";
import { sourceList, storedAt } from "../sheets/fields";
import { edit, update } from "../sheets/writes";
import type { TriggerHost } from "./edits";

export const hasTriggers = (item: Item.Implementation): boolean => "triggers" in declarationOf(item).fields;

export const triggersOf = (item: Item.Implementation): Trigger[] =>
  hasTriggers(item) ? (sourceList(item, "triggers") as Trigger[]) : [];

function kindOf({ type }: Item.Implementation): CarrierKind {
  const { talent, trap } = SUBTYPES[gameOf({ type })];
  if (type === talent) return "talent";
  return type === trap ? "trap" : "item";
}

export function editedItem(item: Item.Implementation): Edited {
  const game = gameOf(item);
  const kind = kindOf(item);
  const isUsed = kind === "talent" ? storedAt(item, "active") === true : item.type !== SUBTYPES[game].attack;
  return { t, game, games: [game], kind, isUsed };
}

/** What its triggers and modifiers do. */
export function itemWords(item: Item.Implementation): string {
  const modifiers = storedAt(item, "modifiers") as Talent["modifiers"] | undefined;
  return joinSentences(t, itemSentences(editedItem(item), { modifiers, triggers: triggersOf(item) }));
}

const isUntouched = (item: Item.Implementation): boolean =>
  Object.entries(initialsOf(declarationOf(item).fields)).every(([name, initial]) =>
    same(storedAt(item, name), initial),
  );

interface ItemUpdate {
  name?: string;
  system: { active?: boolean; triggers: Trigger[] };
}

/** A talent cannot be used unless it is active. An untouched item also takes the fields and the name of its preset. */
function withPreset(item: Item.Implementation, triggers: Trigger[], preset: PresetId): ItemUpdate {
  const isTalent = kindOf(item) === "talent";
  const opening: Values | undefined = isUntouched(item) ? EDITING[gameOf(item)].openings[item.type]?.[preset] : {};
  const activates = isTalent && triggers.at(-1)?.when === "use";
  const isUnnamed = isTalent && item.name === world().i18n.localize(`TYPES.Item.${item.type}`);
  return {
    ...(isUnnamed && triggers.length === 1 && { name: t(`Editor.preset.${preset}`) }),
    system: { ...opening, ...(activates && { active: true }), triggers },
  };
}

export const hostOf = (item: Item.Implementation): TriggerHost => ({
  name: item.name,
  edited: () => editedItem(item),
  triggers: () => triggersOf(item),
  inTurn: (work) => edit(item, work),
  write: (triggers, added) => update(item, added ? withPreset(item, triggers, added) : { system: { triggers } }),
});
