import type { Data } from "../../shared/objects";
import { OWNERSHIP_LEVELS, USER_ROLES } from "../../shared/pack-ownership";
import type { TypeDataModel } from "../data/model";
import type { Roll } from "../dice/roll";
import type { Document } from "../documents/document";
import { host } from "./session";

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel | undefined>;
  typeLabels: Record<string, string>;
}
export interface Status {
  id: string;
  name: string;
  img: string;
  _id?: string;
  statuses?: string[];
}

export const CONST = {
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP_LEVELS,
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  USER_ROLES,
  IMAGE_FILE_EXTENSIONS: {
    apng: "image/apng",
    avif: "image/avif",
    bmp: "image/bmp",
    gif: "image/gif",
    jpeg: "image/jpeg",
    jpg: "image/jpeg",
    png: "image/png",
    svg: "image/svg+xml",
    tiff: "image/tiff",
    webp: "image/webp",
  },
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
};

const modes = (...ids: string[]): Record<string, { label: string }> =>
  Object.fromEntries(ids.map((id) => [id, { label: `PRACTICE.mode_${id.replace(/roll$/, "")}` }]));
const typed = (): Data => ({ dataModels: {}, typeLabels: {} });

export const CONFIG = {
  ActiveEffect: typed(),
  Actor: { ...typed(), trackableAttributes: {} },
  ChatMessage: { ...typed(), modes: modes("public", "gm", "blind", "self", "ic") },
  Combat: { ...typed(), initiative: { formula: null as string | null, decimals: 2 } },
  Combatant: typed(),
  Item: typed(),
  Dice: {
    rolls: [] as (typeof Roll)[],
    randomUniform: (): number => Math.random(),
    rollModes: modes("publicroll", "gmroll", "blindroll", "selfroll"),
  },
  ui: {} as Data,
  statusEffects: [{ id: "dead", name: "PRACTICE.defeated", img: "icons/svg/skull.svg" }] as Status[],
  specialStatusEffects: {
    DEFEATED: "dead",
    INVISIBLE: "invisible",
    BLIND: "blind",
    BURROW: "burrow",
    HOVER: "hover",
    FLY: "fly",
  },
  time: { roundTime: 0, turnTime: 0 },
  sounds: { dice: "sounds/dice.wav" },
};

export const configOf = (documentName: string): DocumentConfig =>
  ((CONFIG as Data)[documentName] ??= {}) as DocumentConfig;

/** The manifest's subtypes. Actors and items have no usable `base`. */
export function subtypesOf(documentName: string): string[] {
  const declared = Object.keys(host.manifest.documentTypes?.[documentName] ?? {});
  return documentName === "Actor" || documentName === "Item" ? declared : ["base", ...declared];
}

/** Filled as the interface starts. */
export const ui: Record<string, { render(options?: Data): unknown } | undefined> = {};
