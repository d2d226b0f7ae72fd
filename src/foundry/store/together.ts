// Writes to many documents in as few requests as core allows, and sends the rest without waiting for each other.
import { batchWriter, type Operation } from "../core/generation";
import { BY_REFEREE } from "./by-referee";
import { refusable } from "./confirmed";

export interface Edit {
  document: Actor.Implementation | Item.Implementation | Combatant.Implementation;
  update: object;
}

interface Update {
  _id: string | null;
}

/** `guard` is also called as each write is acknowledged, so a server that is working through many is not given up. */
export async function sideBySide<T>(
  subjects: Iterable<T>,
  guard: () => void,
  write: (subject: T) => Promise<void>,
): Promise<void> {
  guard();
  await Promise.all([...subjects].map((subject) => write(subject).then(guard)));
}

/** False if nothing was stored: on v13, and when a veto or an exception of one operation has called off them all. */
export async function sendAsOne(operations: Operation[], guard: () => void): Promise<boolean> {
  const modifyBatch = batchWriter();
  if (!modifyBatch || operations.length < 2) return false;
  guard();
  const results = await modifyBatch(operations).catch((error: unknown) => console.warn(error));
  return Boolean(results?.flat().length);
}

/** Copies, since core and modules change what they are given, and it may have to be sent again. */
const updatesOf = (edits: readonly Edit[]): Update[] =>
  edits.map(({ document, update }) => ({ ...foundry.utils.deepClone(update), _id: document.id }));

/** A veto only drops its document, but an exception costs the request. Then each is sent alone, to see whose it was. */
async function updateSiblings(edits: readonly Edit[], guard: () => void): Promise<void> {
  const [first] = edits;
  if (!first) return;
  const { documentName, parent } = first.document;
  const documentClass = getDocumentClass(documentName as "Actor");
  const send = (part: readonly Edit[]): Promise<unknown> =>
    documentClass.updateDocuments(updatesOf(part), { ...BY_REFEREE, parent } as object);
  try {
    await send(edits);
  } catch (error) {
    console.warn(error);
    if (edits.length > 1) await sideBySide(edits, guard, (edit) => refusable(send([edit])));
  }
}

/** The documents are of one kind. A request takes those of one parent, and each unlinked token is a parent. */
export async function updateTogether(edits: readonly Edit[], guard: () => void): Promise<void> {
  const [first] = edits;
  if (!first) return;
  const byParent = new Map<object | null, Edit[]>(edits.map(({ document }) => [document.parent, []]));
  for (const edit of edits) byParent.get(edit.document.parent)?.push(edit);
  const operations = [...byParent].map(([parent, siblings]) => ({
    action: "update" as const,
    documentName: first.document.documentName,
    parent,
    updates: updatesOf(siblings),
    ...BY_REFEREE,
  }));
  if (await sendAsOne(operations, guard)) return;
  await sideBySide(byParent.values(), guard, (siblings) => updateSiblings(siblings, guard));
}
