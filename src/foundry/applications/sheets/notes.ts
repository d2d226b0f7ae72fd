// The notes of any sheet. They are a part of their own, so that the rest can be redrawn while their editor is open.
import type { GameId } from "../../../rules/common/games";
import { template } from "../shared/templates";
import type { CoreContext, SheetDocument, Tab } from "./core-sheet";

export interface Notes {
  source: string;
  /** With links and inline rolls made live. */
  html: string;
}

interface NotesContext extends CoreContext {
  lang: string;
  game: GameId | null;
  /** Only for a user who may read them. */
  notes?: Notes;
  /** Only on a sheet that has tabs. */
  tabs?: { notes: Tab };
}

export const NOTES = template<NotesContext>("sheets/notes");

export const notesSource = (document: SheetDocument): string =>
  String(foundry.utils.getProperty(document, "system.notes"));

/** `secrets` says whether its secret sections are kept. */
export async function notesOf(document: SheetDocument, secrets = document.isOwner): Promise<Notes> {
  const source = notesSource(document);
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(source, {
    secrets,
    relativeTo: document,
  });
  return { source, html };
}

/** Core's `<prose-mirror>`. While it is open, `value` has what is typed and not yet saved (foundryvtt#11110, #11995). */
export type Editor = HTMLElement & { open: boolean; value: string };

export const isEdited = (editor: Editor): boolean => editor.value !== editor.dataset.drawn;

export function markUnedited(editor: Editor | null): void {
  if (editor) editor.dataset.drawn = editor.value;
}
