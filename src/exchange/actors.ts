// An actor that was read, as the data that Foundry creates or updates one from.
import { present } from "../rules/common/fight";
import type { GameId } from "../rules/common/games";
import type { Translate } from "../text/translate";
import type { Role, Settling } from "./format";
import { FORMATS } from "./games";
import type { ImportedActor, ImportedItem } from "./imported-actors";
import type { Palette } from "./palette";
import { initialSystemOf, type FieldValues, type SystemData, withValues } from "./system-data";
import { itemFormatOf } from "./targets";
import { valueAt } from "./words";

export interface ItemData {
  name: string;
  type: string;
  system: SystemData;
}

export interface ActorData extends ItemData {
  items: ItemData[];
  flags: { senretsu?: { palette: Palette } };
}

export interface ActorUpdate extends Pick<ActorData, "system" | "flags"> {
  name?: string;
}

/** An item whole, and the part of its `system` that the source gave. */
export interface PastedItem extends ItemData {
  given: SystemData;
}

const escaped = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const paragraphOf = (note: string): string => `<p>${escaped(note).replaceAll("\n", "<br>")}</p>`;

/** Foundry writes entities its own way when it stores HTML. */
const bareText = (html: string): string => html.replace(/<[^>]*>|&#?\w+;|["'\s]/g, "");

/** No note is added twice. */
function withNewNotes(html: string, notes: readonly string[]): string {
  const known = new Set(html.split("</p>").map(bareText));
  const added = notes.map(paragraphOf).filter((paragraph) => !known.has(bareText(paragraph)));
  return html + added.join("");
}

function itemOf(t: Translate, { type, n, fields }: ImportedItem): PastedItem {
  const format = present(itemFormatOf(type));
  const { name: givenName, ...given } = fields;
  const name = String(givenName || t(`Import.item.${type}`, { n, field: "" }).trim());
  const system = withValues(initialSystemOf(format.fields), { ...format.implied?.(name, given), ...given });
  return { name, type, system, given: withValues({}, given) };
}

export const itemsOf = (t: Translate, { items }: ImportedActor): PastedItem[] => items.map((item) => itemOf(t, item));

const flagsOf = ({ palette }: ImportedActor): ActorData["flags"] => (palette ? { senretsu: { palette } } : {});

const settled = (game: GameId, { fields }: ImportedActor, settling: Settling): FieldValues =>
  FORMATS[game].settle?.(fields, settling) ?? fields;

/** A new actor, with defaults for all that the source lacks. */
export function actorData(t: Translate, imported: ImportedActor, game: GameId, role: Role): ActorData {
  const { actorTypes, fields } = FORMATS[game];
  const base = initialSystemOf(fields);
  const values = settled(game, imported, { base, role, isNew: true });
  return {
    name: imported.name || t("Import.unnamed"),
    type: actorTypes[role],
    system: withValues(base, { ...values, notes: imported.notes.map(paragraphOf).join("") }),
    items: itemsOf(t, imported).map(({ given, ...item }) => item),
    flags: flagsOf(imported),
  };
}

/** An update for an actor whose stored data is `stored`. What the source lacks stays. */
export function actorUpdate(imported: ImportedActor, game: GameId, role: Role, stored: SystemData): ActorUpdate {
  const values = settled(game, imported, { base: stored, role, isNew: false });
  const notes = withNewNotes(String(valueAt(stored, "notes") ?? ""), imported.notes);
  const update = { system: withValues({}, { ...values, notes }), flags: flagsOf(imported) };
  return imported.name ? { name: imported.name, ...update } : update;
}
