// What a paste changed on a sheet, kept so that it can be taken back.
import * as v from "valibot";
import { same } from "../referee/changes";
import type { GameId } from "../rules/common/fight";
import { readStored } from "../rules/common/stored";
import type { Translate } from "../view/viewer";
import { withFields } from "./actors";
import { cellText } from "./cells";
import type { Fields } from "./drafts";
import { labelOf, slotOf } from "./labels";
import type { Palette } from "./palette";
import { ACTOR_SLOTS, ITEM_SLOTS, type ItemType } from "./targets";
import { valueAt } from "./words";

interface SheetItem {
  id: string;
  name: string;
  type: string;
  img: string;
  system: object;
}

/** An actor's stored data, as far as a paste can reach. */
export interface Sheet {
  name: string;
  palette: Palette;
  system: object;
  items: SheetItem[];
}

/** `path` is `name`, `palette` or a path under `system`. `item` is the id of an item, or null for the actor. */
const editSchema = v.object({
  item: v.nullable(v.string()),
  path: v.string(),
  before: v.unknown(),
  after: v.unknown(),
});

const pasteSchema = v.object({
  edits: v.array(editSchema),
  /** The pools that it left as they were. A full one would otherwise rise when its maximum goes back up. */
  held: v.array(editSchema),
  /** The items that it made, each with its data as JSON. */
  made: v.array(v.object({ id: v.string(), data: v.string() })),
});

type Edit = v.InferOutput<typeof editSchema>;
export type Paste = v.InferOutput<typeof pasteSchema>;

/** A second wrong paste must not cost the way back from the first. */
const KEPT_PASTES = 5;

/** Oldest first. Null if the text is damaged. */
export const readPastes = (text: unknown): Paste[] | null => (text ? readStored(v.array(pasteSchema), text) : []);

export const pastesText = (pastes: readonly Paste[]): string =>
  pastes.length > 0 ? JSON.stringify(pastes.slice(-KEPT_PASTES)) : "";

const itemOf = ({ items }: Sheet, id: string | null): SheetItem | undefined => items.find((item) => item.id === id);
const dataOf = ({ name, img, system }: SheetItem): string => JSON.stringify({ name, img, system });

function valueOn(sheet: Sheet, { item, path }: Pick<Edit, "item" | "path">): unknown {
  if (item) return valueAt(itemOf(sheet, item)?.system, path);
  return path === "name" || path === "palette" ? sheet[path] : valueAt(sheet.system, path);
}

/** Read from the sheet itself, so that it has what the models changed along the way. Null if nothing has changed. */
export function pasteBetween(game: GameId, before: Sheet, after: Sheet): Paste | null {
  const isOld = ({ id }: SheetItem): boolean => itemOf(before, id) !== undefined;
  const places = [
    ...["palette", ...Object.keys(ACTOR_SLOTS[game])].map((path) => ({ item: null, path })),
    ...after.items
      .filter(isOld)
      .flatMap(({ id, type }) => Object.keys(ITEM_SLOTS[type as ItemType] ?? {}).map((path) => ({ item: id, path }))),
  ];
  const values = places.map((place) => ({ ...place, before: valueOn(before, place), after: valueOn(after, place) }));
  const edits = values.filter((edit) => !same(edit.before, edit.after));
  const held = values.filter(
    (each) => each.path.endsWith(".value") && each.before !== undefined && !edits.includes(each),
  );
  const made = after.items.filter((item) => !isOld(item)).map((item) => ({ id: item.id, data: dataOf(item) }));
  return edits.length > 0 || made.length > 0 ? { edits, held, made } : null;
}

/** An item that has been deleted since stays deleted. */
const standingEdits = ({ edits }: Paste, now: Sheet): Edit[] => edits.filter(({ item }) => !item || itemOf(now, item));

const madeItems = ({ made }: Paste, now: Sheet): SheetItem[] => made.flatMap(({ id }) => itemOf(now, id) ?? []);

/** Too long to quote. */
const TEXTS = ["notes", "palette"];

function describe(t: Translate, game: GameId, now: Sheet, edit: Edit): string {
  const { path } = edit;
  const item = itemOf(now, edit.item);
  if (path === "palette") return t("Palette.title");
  const label = item
    ? t("Import.undo.ofItem", { item: item.name, field: t(`Field.${item.type}.${path}`) })
    : labelOf(t, game, { path });
  if (TEXTS.includes(path)) return label;
  const slot = slotOf(game, { path, item: item && { type: item.type as ItemType, n: 1 } });
  return `${label} ${cellText(t, slot, valueOn(now, edit))} → ${cellText(t, slot, edit.before)}`;
}

export interface UndoPreview {
  /** What goes back and has not been touched since the paste. */
  restored: string[];
  removed: string[];
  /** What someone has edited since. The undo takes those edits too. */
  editedSince: string[];
}

export function undoPreview(t: Translate, game: GameId, paste: Paste, now: Sheet): UndoPreview {
  const due = standingEdits(paste, now).filter((edit) => !same(valueOn(now, edit), edit.before));
  const isUntouched = (edit: Edit): boolean => same(valueOn(now, edit), edit.after);
  const isAsMade = (item: SheetItem): boolean =>
    paste.made.some(({ id, data }) => id === item.id && data === dataOf(item));
  const items = madeItems(paste, now);
  return {
    restored: due.filter(isUntouched).map((edit) => describe(t, game, now, edit)),
    removed: items.filter(isAsMade).map(({ name }) => name),
    editedSince: [
      ...due.filter((edit) => !isUntouched(edit)).map((edit) => describe(t, game, now, edit)),
      ...items.filter((item) => !isAsMade(item)).map(({ name }) => t("Import.undo.itemGoes", { name })),
    ],
  };
}

export interface UndoWrites {
  name?: string;
  palette?: Palette;
  system: object;
  itemUpdates: { _id: string; system: object }[];
  itemDeletions: string[];
}

/** Only what is still to be written, so it is empty of items once those are done. */
export function undoWrites(paste: Paste, now: Sheet): UndoWrites {
  const edits = [...standingEdits(paste, now), ...paste.held.filter((pool) => valueOn(now, pool) === pool.after)];
  const fieldsOf = (list: Edit[]): Fields =>
    Object.fromEntries(list.map(({ path, before }) => [path, before])) as Fields;
  const { name, palette, ...fields } = fieldsOf(edits.filter(({ item }) => !item));
  const itemUpdates = now.items.flatMap(({ id }) => {
    const due = edits.filter((edit) => edit.item === id && !same(valueOn(now, edit), edit.before));
    return due.length > 0 ? { _id: id, system: withFields({}, fieldsOf(due)) } : [];
  });
  return {
    ...({ name, palette } as Pick<UndoWrites, "name" | "palette">),
    system: withFields({}, fields),
    itemUpdates,
    itemDeletions: madeItems(paste, now).map(({ id }) => id),
  };
}
