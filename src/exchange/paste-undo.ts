// What a paste changed on an actor, kept so that it can be taken back.
import * as v from "valibot";
import { same } from "../rules/common/equality";
import type { GameId } from "../rules/common/games";
import { readStored } from "../rules/common/stored";
import type { Translate } from "../text/translate";
import { cellText } from "./cells";
import { slotLabel } from "./labels";
import type { Palette } from "./palette";
import { storedPalette } from "./stored-palette";
import { type FieldValues, type SystemData, withValues } from "./system-data";
import { actorSlotsOf, itemFormatOf, slotOf } from "./targets";
import { valueAt } from "./words";

interface ItemSnapshot {
  id: string;
  name: string;
  type: string;
  img: string;
  system: SystemData;
}

/** An actor's stored data, as far as a paste can reach. */
export interface ActorSnapshot {
  name: string;
  palette: Palette;
  system: SystemData;
  items: ItemSnapshot[];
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
type Address = Pick<Edit, "item" | "path">;
export type Paste = v.InferOutput<typeof pasteSchema>;

/** A second wrong paste must not cost the way back from the first. */
const KEPT_PASTES = 5;

function withStoredPalettes(edit: Edit): Edit {
  if (edit.path !== "palette") return edit;
  return { ...edit, before: storedPalette(edit.before as Palette), after: storedPalette(edit.after as Palette) };
}

/** Oldest first. Null if the text is damaged. */
export function readPastes(text: unknown): Paste[] | null {
  const pastes = text ? readStored(v.array(pasteSchema), text) : [];
  return pastes && pastes.map((paste) => ({ ...paste, edits: paste.edits.map(withStoredPalettes) }));
}

export const pastesText = (pastes: readonly Paste[]): string =>
  pastes.length > 0 ? JSON.stringify(pastes.slice(-KEPT_PASTES)) : "";

const itemOf = ({ items }: ActorSnapshot, id: string | null): ItemSnapshot | undefined =>
  items.find((item) => item.id === id);
const dataOf = ({ name, img, system }: ItemSnapshot): string => JSON.stringify({ name, img, system });

function valueOn(actor: ActorSnapshot, { item, path }: Address): unknown {
  if (item) return valueAt(itemOf(actor, item)?.system, path);
  return path === "name" || path === "palette" ? actor[path] : valueAt(actor.system, path);
}

/** All that a paste can write to the actor and to these items. */
function addressesOf(game: GameId, items: readonly ItemSnapshot[]): Address[] {
  const ofActor = ["palette", ...Object.keys(actorSlotsOf(game))].map((path) => ({ item: null, path }));
  const ofItem = ({ id, type }: ItemSnapshot): Address[] =>
    Object.keys(itemFormatOf(type)?.slots ?? {}).map((path) => ({ item: id, path }));
  return [...ofActor, ...items.flatMap(ofItem)];
}

/** Read from the actor itself, so that it has what the models changed along the way. Null if nothing has changed. */
export function pasteBetween(game: GameId, before: ActorSnapshot, after: ActorSnapshot): Paste | null {
  const isOld = ({ id }: ItemSnapshot): boolean => itemOf(before, id) !== undefined;
  const values = addressesOf(game, after.items.filter(isOld)).map((address) => ({
    ...address,
    before: valueOn(before, address),
    after: valueOn(after, address),
  }));
  const edits = values.filter((edit) => !same(edit.before, edit.after));
  const pools = values.filter((each) => each.path.endsWith(".value") && each.before !== undefined);
  const held = pools.filter((pool) => !edits.includes(pool));
  const made = after.items.filter((item) => !isOld(item)).map((item) => ({ id: item.id, data: dataOf(item) }));
  return edits.length > 0 || made.length > 0 ? { edits, held, made } : null;
}

/** An item that has been deleted since stays deleted. */
const standingEdits = ({ edits }: Paste, now: ActorSnapshot): Edit[] =>
  edits.filter(({ item }) => !item || itemOf(now, item));

const madeItems = ({ made }: Paste, now: ActorSnapshot): ItemSnapshot[] =>
  made.flatMap(({ id }) => itemOf(now, id) ?? []);

/** The palette and the notes are too long to quote. */
function describe(t: Translate, game: GameId, now: ActorSnapshot, edit: Edit): string {
  const { path } = edit;
  if (path === "palette") return t("Palette.title");
  const item = itemOf(now, edit.item);
  const slot = slotOf(game, { path, item });
  const field = slotLabel(t, slot);
  const label = item ? t("Import.undo.ofItem", { item: item.name, field }) : field;
  if (path === "notes") return label;
  return `${label} ${cellText(t, slot, valueOn(now, edit))} → ${cellText(t, slot, edit.before)}`;
}

export interface UndoPreview {
  /** What goes back and has not been touched since the paste. */
  restored: string[];
  removed: string[];
  /** What someone has edited since. The undo takes those edits too. */
  editedSince: string[];
}

export function undoPreview(t: Translate, game: GameId, paste: Paste, now: ActorSnapshot): UndoPreview {
  const due = standingEdits(paste, now).filter((edit) => !same(valueOn(now, edit), edit.before));
  const isUntouched = (edit: Edit): boolean => same(valueOn(now, edit), edit.after);
  const isAsMade = (item: ItemSnapshot): boolean =>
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
  system: SystemData;
  itemUpdates: { _id: string; system: SystemData }[];
  itemDeletions: string[];
}

/** The edits were read from the actor, so their values are of the right kinds. */
const valuesBefore = (edits: readonly Edit[]): FieldValues =>
  Object.fromEntries(edits.map(({ path, before }) => [path, before])) as FieldValues;

/** Only what is still to be written, so it is empty of items once those are done. */
export function undoWrites(paste: Paste, now: ActorSnapshot): UndoWrites {
  const stillHeld = paste.held.filter((pool) => valueOn(now, pool) === pool.after);
  const edits = [...standingEdits(paste, now), ...stillHeld];
  const { name, palette, ...values } = valuesBefore(edits.filter(({ item }) => !item));
  const itemUpdates = now.items.flatMap(({ id }) => {
    const due = edits.filter((edit) => edit.item === id && !same(valueOn(now, edit), edit.before));
    return due.length > 0 ? { _id: id, system: withValues({}, valuesBefore(due)) } : [];
  });
  return {
    name: name as string | undefined,
    palette: palette as Palette | undefined,
    system: withValues({}, values),
    itemUpdates,
    itemDeletions: madeItems(paste, now).map(({ id }) => id),
  };
}
