// From a target to its label, and from a label in either language to its target.
import type { GameId } from "../rules/common/games";
import type { Translate } from "../text/translate";
import type { ItemFormat } from "./format";
import { FORMATS } from "./games";
import type { Slot, Slots } from "./slots";
import { slotOf, type Target } from "./targets";
import { fold, wordsFor } from "./words";

/** The field's own label, without the item that it belongs to. */
export function slotLabel(t: Translate, slot: Slot | undefined): string {
  if (!slot) return "";
  const name = t(slot.label);
  return slot.wording ? t(slot.wording, { name }) : name;
}

/** The label that templates and exported pieces use. It matches its own target. */
export function labelOf(t: Translate, game: GameId, target: Target): string {
  const field = slotLabel(t, slotOf(game, target));
  const { item } = target;
  return item ? t(`Import.item.${item.type}`, { n: item.n, field }) : field;
}

/** A slot's label in both languages, and its synonyms. */
function spellingsOf({ label, wording, synonyms }: Slot): string[] {
  const names = wordsFor(label);
  if (!wording) return [...names, ...synonyms];
  const worded = wordsFor(wording).map((text, language) => text.replace("{name}", names[language] ?? ""));
  return [...worded, ...synonyms];
}

const dictionaries = new Map<Slots, Map<string, string>>();

/** The path for each folded spelling. */
function dictionaryOf(slots: Slots): Map<string, string> {
  const known = dictionaries.get(slots);
  if (known) return known;
  const dictionary = new Map<string, string>();
  for (const [path, slot] of Object.entries(slots)) {
    for (const spelling of spellingsOf(slot)) dictionary.set(fold(spelling), path);
  }
  dictionaries.set(slots, dictionary);
  return dictionary;
}

/** Too vague to mean an attack's field on their own: a monster has a kind and a level too. */
const NEEDS_PREFIX = /^(種類|種別|kind|type|レベル|lv|level|状態|condition|重量|weight|技能|skill)$/;

/** A target, and whether its label says which item is meant. If it does not, `n` is 1. */
export interface Match extends Target {
  isNumbered: boolean;
  /** The label could as well be about the fighter, as 属性 or 命中修正 is. It makes no item by itself. */
  isVague?: boolean;
}

/** The item's number stands before the field or after it. */
function splitNumber(text: string): { field: string; n: number; isNumbered: boolean } {
  const [, before, field = "", after] = /^([1-9]\d?)?の?(.*?)([1-9]\d?)?$/.exec(text) ?? [];
  const number = before ?? after;
  return { field, n: Number(number ?? 1), isNumbered: number !== undefined };
}

/** `武器2 攻撃力`, `Weapon name` and the like. The prefix alone stands for the item's name. */
function prefixedTarget({ type, slots, prefixes }: ItemFormat, folded: string): Match | null {
  for (const prefix of prefixes.filter((word) => folded.startsWith(word))) {
    const { field, n, isNumbered } = splitNumber(folded.slice(prefix.length));
    const path = field ? dictionaryOf(slots).get(field) : "name";
    if (path) return { path, item: { type, n }, isNumbered };
  }
  return null;
}

/** `攻撃力2` and the like. */
function bareTarget({ type, slots, telling = [] }: ItemFormat, folded: string): Match | null {
  const { field, n, isNumbered } = splitNumber(folded);
  const path = field && !NEEDS_PREFIX.test(field) && dictionaryOf(slots).get(field);
  return path ? { path, item: { type, n }, isNumbered, isVague: !telling.includes(path) } : null;
}

export function matchLabel(game: GameId, label: string): Match | null {
  const folded = fold(label);
  const { slots, items } = FORMATS[game];
  const path = dictionaryOf(slots).get(folded);
  if (path) return { path, isNumbered: false };
  const [attack, ...others] = items;
  const ofAttack = prefixedTarget(attack, folded) ?? bareTarget(attack, folded);
  return ofAttack ?? others.map((format) => prefixedTarget(format, folded)).find(Boolean) ?? null;
}
