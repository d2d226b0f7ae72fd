// What a monster leaves behind, as templates/sheets/spoils.hbs shows it.
import { joinList } from "../../../text/translate";
import type { FieldView } from "../../../view/forms";
import { t } from "../../core/system";
import { isFighterData } from "../../models";
import { listsSpoils } from "../../models/loot";
import { gameOf, isCharacterType } from "../../models/subtypes";
import { inputViews, type ListRowView, listRowViews } from "./input-views";

export interface SpoilsView {
  /** All of it in a line, outside edit mode. */
  text: string;
  inputs: FieldView[];
  /** A row that is linked to an item has that item's name, and no input for one. */
  rows: (ListRowView & { linked: string })[];
}

/** Null for a character, and outside edit mode for a monster that leaves nothing. */
export function spoilsView(actor: Actor.Implementation, editing: boolean): SpoilsView | null {
  const system: unknown = actor.system;
  if (isCharacterType(actor.type) || !isFighterData(system) || !(editing || listsSpoils(system))) return null;
  const { spoils, drops } = system;
  const parts = [
    spoils.xp > 0 ? `${t("Pool.xp")} ${spoils.xp}` : "",
    spoils.money > 0 ? `${t(`Trade.money.${gameOf(actor)}`)} ${spoils.money}` : "",
    ...drops.map(({ name, quantity }) => name && t("Card.gets", { name, quantity })),
  ];
  if (!editing) return { text: joinList(t, parts.filter(Boolean)), inputs: [], rows: [] };
  const rows = listRowViews(actor, "drops", ["name", "quantity"]).map(({ drawn, inputs }, index) => {
    const linked = drops[index]?.uuid ? drops[index].name : "";
    return { drawn, linked, inputs: linked ? inputs.slice(1) : inputs };
  });
  return { text: "", inputs: inputViews(actor, ["spoils.xp", "spoils.money"]), rows };
}
