import { POOLS } from "../rules";
import type { GameId } from "../rules/common/fight";
import { sum } from "../rules/common/parts";
import { MAX_NUMBER } from "../rules/common/schemas";
import { type AttackSkill, maximumParts, type Parameters, STARTING_LEVELS, UNARMED } from "../rules/d6/character";
import type { Translate } from "../view/viewer";
import type { Draft, Fields } from "./drafts";
import type { Palette } from "./palette";
import { defaultsOf, type ItemType } from "./targets";
import { fold, valueAt, wordsFor } from "./words";

export const ROLES = ["character", "monster"] as const;
export type Role = (typeof ROLES)[number];

export interface ItemData {
  name: string;
  type: string;
  system: object;
}

export interface ActorData extends ItemData {
  items: ItemData[];
  flags: { senretsu?: { palette: Palette } };
}

export const actorType = (game: GameId, role: Role): string => game + (role === "monster" ? "Monster" : "Character");

export function withFields(base: object, fields: Fields): object {
  const system = structuredClone(base);
  for (const [path, value] of Object.entries(fields)) {
    const keys = path.split(".");
    const last = keys.pop() ?? "";
    const branch = keys.reduce((tree, key) => (tree[key] ??= {}) as typeof tree, system as Record<string, unknown>);
    branch[last] = value;
  }
  return system;
}

const escaped = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
const paragraphs = (notes: readonly string[]): string[] =>
  notes.map((note) => `<p>${escaped(note).replaceAll("\n", "<br>")}</p>`);

/** B1. A character's maximum that agrees with the formula goes on following it. */
function withD6Pools(fields: Fields, base: object, role: Role, fills: boolean): Fields {
  const system = withFields(base, fields);
  const settled = { ...fields };
  for (const pool of POOLS.d6) {
    const parameters = valueAt(system, "parameters") as Parameters;
    const formula = sum(maximumParts(pool, parameters, Number(valueAt(system, `${pool}.bonus`))));
    if (role === "character" && fields[`${pool}.max`] === formula) settled[`${pool}.max`] = null;
    if (fills) settled[`${pool}.value`] ??= Math.min(formula, MAX_NUMBER);
  }
  return settled;
}

/** B9: an attack that is named after an unarmed skill uses it, and starts at its skill's level. */
function impliedFields(type: ItemType, name: string, fields: Fields): Fields {
  if (type !== "d6Attack") return {};
  const named = UNARMED.find((id) => wordsFor(`Skill.${id}`).map(fold).includes(fold(name)));
  const skill = (fields.skill ?? named ?? "weapon") as AttackSkill;
  return { skill, level: STARTING_LEVELS[skill] };
}

/** Each item whole, and the part of it that the source gave. */
export function itemsOf(t: Translate, { items }: Draft): (ItemData & { given: object })[] {
  return items.map(({ type, n, fields: { name: typed, ...fields } }) => {
    const name = String(typed || t(`Import.item.${type}`, { n, field: "" }).trim());
    const system = withFields(defaultsOf(type), { ...impliedFields(type, name, fields), ...fields });
    return { name, type, system, given: withFields({}, fields) };
  });
}

const flagsOf = ({ palette }: Draft): ActorData["flags"] => (palette ? { senretsu: { palette } } : {});

/** A new actor, with defaults for all that the source lacks. */
export function actorData(t: Translate, draft: Draft, game: GameId, role: Role): ActorData {
  const type = actorType(game, role);
  const base = defaultsOf(type);
  const fields = game === "d6" ? withD6Pools(draft.fields, base, role, true) : draft.fields;
  return {
    name: draft.name || t("Import.unnamed"),
    type,
    system: withFields(base, { ...fields, notes: paragraphs(draft.notes).join("") }),
    items: itemsOf(t, draft).map(({ given, ...item }) => item),
    flags: flagsOf(draft),
  };
}

/** An update for an actor whose stored data is `stored`. What the source lacks stays, and no note is added twice. */
export function actorUpdate(draft: Draft, game: GameId, role: Role, stored: object): object {
  const fields = game === "d6" ? withD6Pools(draft.fields, stored, role, false) : draft.fields;
  const old = String(valueAt(stored, "notes") ?? "");
  // Foundry writes entities its own way when it stores HTML.
  const bare = (html: string): string => html.replace(/<[^>]*>|&#?\w+;|["'\s]/g, "");
  const known = new Set(old.split("</p>").map(bare));
  const notes =
    old +
    paragraphs(draft.notes)
      .filter((note) => !known.has(bare(note)))
      .join("");
  return {
    ...(draft.name && { name: draft.name }),
    system: withFields({}, { ...fields, notes }),
    flags: flagsOf(draft),
  };
}
