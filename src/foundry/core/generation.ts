// All that differs between Foundry 13 and 14.
import type { Mode } from "../../referee/requests";
import { world } from "./system";

const isV14 = (): boolean => world().release.generation >= 14;

const MODES: Record<string, Mode> = {
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
  gm: "gm",
  blind: "blind",
  self: "self",
};

/** The visibility that this user has chosen for rolls. */
export function chosenMode(): Mode {
  const key = (isV14() ? "messageMode" : "rollMode") as "rollMode";
  return MODES[String(world().settings.get("core", key))] ?? "public";
}

/**
 * The creation option that leaves a message's own `whisper` and `blind` as they are.
 * Core's "self" would mean the GM who writes the card, so a private card is passed as "gm" with its readers set.
 */
export function modeOption(mode: Mode): ChatMessage.Database.CreateOperation<undefined> {
  const kind = mode === "self" ? "gm" : mode;
  // The types package knows only v13's option.
  return isV14() ? ({ messageMode: kind } as never) : { rollMode: `${kind}roll` };
}

/** A write to documents of one kind and parent. Any other key is an option. */
export interface Operation {
  action: "create" | "update" | "delete";
  documentName: string;
  parent: object | null;
  data?: object[];
  updates?: object[];
  ids?: string[];
  keepId?: boolean;
}

type ModifyBatch = (operations: Operation[]) => Promise<unknown[][]>;

/** Sends writes to documents of different parents as one request. v13 has no such thing. */
export const batchWriter = (): ModifyBatch | null =>
  isV14() ? (foundry.documents as unknown as { modifyBatch: ModifyBatch }).modifyBatch : null;
