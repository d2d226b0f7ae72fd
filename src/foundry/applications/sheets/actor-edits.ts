// The changes that the actor sheet's buttons make to the actor and its items.
import { rulesOf } from "../../../rules";
import { statusIds } from "../../../rules/common/conditions";
import { field } from "../../../view/forms";
import type { OfferContext } from "../../../view/offers/offer";
import { statusText } from "../../../view/triggers/conditions";
import { t, world } from "../../core/system";
import { gameOf } from "../../models/subtypes";
import { SUBTYPES } from "../../models/games";
import { askForm, confirm } from "../shared/dialogs";
import { addRow } from "./writes";

/** Room for an item to be dragged between two others. */
const SORT_GAP = 1000;

export async function addItem(actor: Actor.Implementation, type: Item.SubType): Promise<void> {
  const isBelonging = type === SUBTYPES[gameOf(actor)].belonging;
  const name = isBelonging ? t("Sheet.newBelonging") : world().i18n.localize(`TYPES.Item.${type}`);
  const sort = Math.max(0, ...actor.items.map((item) => item.sort)) + SORT_GAP;
  const [item] = await actor.createEmbeddedDocuments("Item", [{ type, name, sort }]);
  // A talent is nothing until it has been given a preset, which its own sheet offers.
  if (type === SUBTYPES[gameOf(actor)].talent) await item?.sheet?.render(true);
}

/** Asks first. Another user can delete it meanwhile. */
export async function deleteItem(actor: Actor.Implementation, id: string): Promise<void> {
  const name = actor.items.get(id)?.name;
  if (!name) return;
  const isSure = await confirm(t("Common.delete"), t("Confirm.deleteItem", { name }), t("Common.delete"));
  if (isSure) await actor.items.get(id)?.delete();
}

/** Only an affinity starts with a `multiplier`. */
export function addBlankRow(actor: Actor.Implementation, list: string, multiplier?: string): Promise<unknown> {
  if (multiplier) return addRow(actor, list, { multiplier: Number(multiplier) });
  const id = foundry.utils.randomID();
  return addRow(actor, list, list === "counters" ? { id, name: t("Sheet.newCounter") } : { id });
}

/** Only those whose tick the user has changed are toggled, so one that came meanwhile stays. */
export async function editStatuses(actor: Actor.Implementation, { fight, fighter }: OfferContext): Promise<void> {
  const fields = statusIds(rulesOf(fight).statuses, fighter).map((id) =>
    field(t, id, actor.statuses.has(id), {
      label: t(`Status.${id}`),
      tip: statusText(t, fight.game, id, fighter.conditions),
    }),
  );
  const ticks = await askForm({ title: t("Sheet.statuses"), intro: actor.name, fields });
  if (!ticks) return;
  for (const { name, value: wasOn } of fields) {
    if (ticks[name] !== wasOn) await actor.toggleStatusEffect(name, { active: !wasOn, overlay: name === "dead" });
  }
}
