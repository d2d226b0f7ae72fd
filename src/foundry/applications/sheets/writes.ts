// How a sheet writes to its document: one field at a time, and one write after another.
import type { SystemData } from "../../../exchange/system-data";
import { type DrawnRow, findRow, type ListRow } from "../../../view/list-rows";
import { notify, t } from "../../core/system";
import { gameOf } from "../../models/subtypes";
import { confirm } from "../shared/lazy-dialogs";
import { afterEarlierEdits } from "../shared/edit-queue";
import type { SheetDocument } from "./core-sheet";
import { readInput, sourceList, storedAt } from "./fields";

/** An actor and its items take turns together, since its sheet edits both and a roll reads both. */
export const afterSheetEdits = <T>(document: SheetDocument, work: () => T | Promise<T>): Promise<T> =>
  afterEarlierEdits(document instanceof Item ? (document.parent ?? document) : document, work);

/** The edits that this seat has made so far are stored. */
export const saved = (document: SheetDocument): Promise<void> => afterSheetEdits(document, () => undefined);

/** A sheet also closes, and so saves, because its document was deleted. */
export function edit<T>(document: SheetDocument, work: () => Promise<T>): Promise<T | undefined> {
  return afterSheetEdits(document, async () => ((await fromUuid(document.uuid)) ? work() : undefined));
}

export const update = (document: SheetDocument, changes: object): Promise<unknown> =>
  (document as Actor.Implementation).update(changes);

/** The change to `system` that sets one field. Core cannot change one row of a list, so a list is sent whole. */
function changeOf(document: SheetDocument, path: string, value: unknown): SystemData {
  const [top = "", index = ""] = path.split(".");
  const isInList = /^\d+$/.test(index);
  const system = isInList ? { [top]: foundry.utils.deepClone(sourceList(document, top)) } : {};
  foundry.utils.setProperty(system, path, value);
  return system;
}

async function takenOffBy(document: SheetDocument, path: string, value: unknown): Promise<Item.Implementation[]> {
  if (!(document instanceof Item)) return [];
  const { GAME_SHEETS } = await import("./games");
  return GAME_SHEETS[gameOf(document)].takenOffBy?.(document, path, value) ?? [];
}

/** Writes one field, so that another user's change to the rest is never overwritten. */
async function writeField(document: SheetDocument, path: string, value: unknown): Promise<unknown> {
  const takenOff = await takenOffBy(document, path, value);
  const system = changeOf(document, path, value);
  if (takenOff.length === 0) return update(document, { system });
  // In one write, so that two pieces are never worn at once. The edited item can itself be the one that comes off.
  const changesById = new Map([[document.id, system]]);
  for (const { id } of takenOff) changesById.set(id, { ...changesById.get(id), worn: false });
  const changes = [...changesById].map(([_id, each]) => ({ _id, system: each }));
  return (document.parent as Actor.Implementation).updateEmbeddedDocuments("Item", changes);
}

export function drawnRowAt(element: HTMLElement): DrawnRow | null {
  const text = element.closest<HTMLElement>("[data-row]")?.dataset.row;
  return text ? (JSON.parse(text) as DrawnRow) : null;
}

/** The path of an input, which moves if rows were added or deleted since it was drawn. Null if its row is gone. */
function pathOf(document: SheetDocument, input: HTMLElement): string | null {
  const path = input.dataset.field ?? "";
  const drawn = drawnRowAt(input);
  if (!drawn) return path;
  const [list = "", , key] = path.split(".");
  const index = findRow(sourceList(document, list), drawn);
  return index === null ? null : `${list}.${index}.${key}`;
}

/** Reads what was typed as people really type it. A refusal is told, and marks the input. */
export function saveField(document: SheetDocument, input: HTMLElement, raw: string | boolean): Promise<unknown> {
  return edit(document, async () => {
    const path = pathOf(document, input);
    if (!path) return notify("warn", t("Sheet.rowGone"));
    const own = document instanceof Item ? (await import("./item-inputs")).readOwnInput(document, path, raw) : null;
    const reading = own ?? readInput(document, path, raw);
    input.setAttribute("aria-invalid", String("error" in reading));
    if ("error" in reading) return notify("warn", reading.error);
    return "system" in reading ? update(document, reading) : writeField(document, path, reading.value);
  });
}

export async function saveName(document: SheetDocument, typed: string): Promise<unknown> {
  const name = typed.trim();
  return name ? edit(document, () => update(document, { name })) : notify("warn", t("Sheet.needsName"));
}

export const saveNotes = (document: SheetDocument, notes: string): Promise<unknown> =>
  edit(document, () => update(document, { system: { notes } }));

/** For a value that was picked and not typed. */
export const saveValue = (document: SheetDocument, path: string, value: string): Promise<unknown> =>
  edit(document, () => writeField(document, path, value));

/** Starts from what the write before has left, and stops at 0. */
export const stepField = (document: SheetDocument, path: string, amount: number): Promise<unknown> =>
  edit(document, () => writeField(document, path, Math.max(0, Number(storedAt(document, path)) + amount)));

export const addRow = (document: SheetDocument, list: string, row: ListRow): Promise<unknown> =>
  edit(document, () => writeField(document, list, [...sourceList(document, list), row]));

/** Asks first. `button` is in the row. */
export async function deleteRow(document: SheetDocument, list: string, button: HTMLElement): Promise<void> {
  const drawn = drawnRowAt(button);
  if (!drawn) return;
  await saved(document);
  const rows = sourceList(document, list);
  const index = findRow(rows, drawn);
  const row = index === null ? undefined : rows[index];
  if (index === null || !row) return;
  const name = row.name ?? row.element;
  const question = name ? t("Confirm.deleteItem", { name: name as string }) : t("Confirm.deleteRow");
  if (!(await confirm(t("Common.delete"), question, t("Common.delete")))) return;
  const asked = { row, index, length: rows.length };
  await edit(document, async () => {
    const now = sourceList(document, list);
    const at = findRow(now, asked);
    if (at !== null) await writeField(document, list, now.toSpliced(at, 1));
  });
}
