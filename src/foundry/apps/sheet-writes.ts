import { type DrawnRow, findRow, type Row } from "../../view/rows";
import { takenOffBy } from "../armour";
import { notify, t } from "../system";
import { confirm } from "./dialogs";
import { readInput, type Sheeted, sourceList } from "./sheet-fields";
import { inTurn } from "./turns";

/** An actor and its items take turns together, since its sheet edits both and a roll reads both. */
export const inSheetTurn = <T>(document: Sheeted, work: () => T | Promise<T>): Promise<T> =>
  inTurn(document instanceof Item ? (document.parent ?? document) : document, work);

/** The edits that this seat has made so far are stored. */
export const saved = (document: Sheeted): Promise<void> => inSheetTurn(document, () => undefined);

/** A sheet also closes, and so saves, because its document was deleted. */
function edit<T>(document: Sheeted, work: () => Promise<T>): Promise<T | undefined> {
  return inSheetTurn(document, async () => ((await fromUuid(document.uuid)) ? work() : undefined));
}

const update = (document: Sheeted, changes: object): Promise<unknown> =>
  (document as Actor.Implementation).update(changes);

/** Writes one field, so that another user's change to the rest is never overwritten. A list is sent whole. */
async function writeField(document: Sheeted, path: string, value: unknown): Promise<unknown> {
  const [top = "", index] = path.split(".");
  const system = /^\d+$/.test(index ?? "") ? { [top]: foundry.utils.deepClone(sourceList(document, top)) } : {};
  foundry.utils.setProperty(system, path, value);
  const takenOff = document instanceof Item ? takenOffBy(document, path, value) : [];
  if (takenOff.length === 0) return update(document, { system });
  const updates = new Map<string | null, object>([[document.id, system]]);
  for (const { id } of takenOff) updates.set(id, { ...updates.get(id), worn: false });
  const changes = [...updates].map(([_id, each]) => ({ _id, system: each }));
  return (document.parent as Actor.Implementation).updateEmbeddedDocuments("Item", changes);
}

function drawnRowAt(element: HTMLElement): DrawnRow | null {
  const text = element.closest<HTMLElement>("[data-row]")?.dataset.row;
  return text ? (JSON.parse(text) as DrawnRow) : null;
}

/** The path of an input, which moves if rows were added or deleted since it was drawn. Null if its row is gone. */
function pathOf(document: Sheeted, input: HTMLElement): string | null {
  const path = input.dataset.field ?? "";
  const drawn = drawnRowAt(input);
  if (!drawn) return path;
  const [list = "", , key] = path.split(".");
  const index = findRow(sourceList(document, list), drawn);
  return index === null ? null : `${list}.${index}.${key}`;
}

/** Reads what was typed as people really type it. A refusal is told, and marks the input. */
export function saveField(document: Sheeted, input: HTMLElement, raw: string | boolean): Promise<unknown> {
  return edit(document, async () => {
    const path = pathOf(document, input);
    if (!path) return notify("warn", t("Sheet.rowGone"));
    const reading = readInput(document, path, raw);
    input.setAttribute("aria-invalid", String("error" in reading));
    return "error" in reading ? notify("warn", reading.error) : writeField(document, path, reading.value);
  });
}

export async function saveName(document: Sheeted, typed: string): Promise<unknown> {
  const name = typed.trim();
  return name ? edit(document, () => update(document, { name })) : notify("warn", t("Sheet.needsName"));
}

export const saveNotes = (document: Sheeted, notes: string): Promise<unknown> =>
  edit(document, () => update(document, { system: { notes } }));

export const addRow = (document: Sheeted, list: string, row: Row): Promise<unknown> =>
  edit(document, () => writeField(document, list, [...sourceList(document, list), row]));

/** Asks first. `button` is in the row. */
export async function deleteRow(document: Sheeted, list: string, button: HTMLElement): Promise<void> {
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
