// What has been pasted or picked for import, and read, but is not yet written.
import type { Role } from "../../../exchange/format";
import { type ImportedActor, readActors } from "../../../exchange/imported-actors";
import { type ImportPreview, previewOf } from "../../../exchange/preview";
import { checkFileSize, checkSize, Unreadable } from "../../../exchange/problems";
import { readSource } from "../../../exchange/sources";
import type { ImportSource } from "../../../exchange/sources/source";
import type { GameId } from "../../../rules/common/games";
import { t } from "../../core/system";
import { pasteTargetOf } from "./writes";

/** Gives the pasted text or the file's bytes, or throws `Unreadable`. */
export type ReadInput = () => Promise<string | Uint8Array>;

export function pastedText(text: string): ReadInput | null {
  if (!text.trim()) return null;
  return async () => {
    checkSize(new Blob([text]).size);
    return text;
  };
}

/** The file is read once, though it is needed again when the game is changed. */
export function fileBytes(file: File): ReadInput {
  let bytes: Uint8Array | undefined;
  return async () => {
    checkFileSize(file.size);
    bytes ??= new Uint8Array(await file.arrayBuffer());
    return bytes;
  };
}

export class PendingImport {
  private source: ImportSource | null = null;
  /** The field that each column fills. */
  private assigned: string[] = [];
  /** Those that the latest preview shows. */
  private actors: ImportedActor[] = [];

  /** With `into`, that actor is filled in, and no new ones are made. */
  constructor(private readonly into?: Actor.Implementation) {}

  get count(): number {
    return this.actors.length;
  }

  /** A spreadsheet is usually the GM's list of monsters. */
  get likelyRole(): Role {
    return this.source?.kind === "spreadsheet" ? "monster" : "character";
  }

  clear(): void {
    this.source = null;
    this.actors = [];
  }

  /** Throws `Unreadable`. */
  async read(given: string | Uint8Array, game: GameId): Promise<void> {
    const source = await readSource(given, game);
    if (this.into && source.rows.length > 1) throw new Unreadable({ key: "Import.onlyOne" });
    this.source = source;
    this.assigned = [...source.suggested];
  }

  assign(column: number, field: string): void {
    this.assigned[column] = field;
  }

  /** Reads the actors by the columns as they are assigned now. Null if there is nothing to read. */
  preview(game: GameId): ImportPreview | null {
    const { source, assigned } = this;
    if (!source) return null;
    const result = readActors(source, game, assigned);
    this.actors = result.importedActors;
    return previewOf(t, game, source, assigned, result, this.into && pasteTargetOf(this.into));
  }

  /** Hands the actors over, so that a second click finds none. */
  take(): ImportedActor[] {
    return this.actors.splice(0);
  }
}
