// B16, C7: elements are free tags, and a fighter lists a multiplier for each that matters to it.
import type { Fighter } from "./fight";
import { conditionsOn } from "./traits";

export interface Affinity {
  /** One element, or several of which any will do. */
  element: string;
  multiplier: number;
  /** It applies to all damage that lacks the element. */
  unless?: boolean;
}

/** What a card tells everyone of an affinity. */
export type Verdict = "weak" | "resists" | "immune";

export const elementsIn = (text = ""): string[] => (text && text.match(/[^,、，;；/／・\s]+/gu)) || [];

/** Tags that differ only in width or case are one. */
export const tagKey = (tag: string): string => tag.normalize("NFKC").trim().toLowerCase();

function applies({ element, unless = false }: Affinity, elements: readonly string[]): boolean {
  if (elements.length === 0 && !unless) return false;
  const listed = elementsIn(element).map(tagKey);
  return listed.length > 0 && elements.some((each) => listed.includes(tagKey(each))) !== unless;
}

function multipliersOf({ statBlock }: Fighter, elements: readonly string[]): number[] {
  const multipliers: number[] = [];
  for (const each of statBlock.affinities ?? []) if (applies(each, elements)) multipliers.push(each.multiplier);
  return multipliers;
}

export const multiplierOn = (target: Fighter, elements: readonly string[]): number =>
  multipliersOf(target, elements).reduce((total, each) => total * each, 1);

/** The damage after the target's multipliers, rounded up. */
export function scaledDamage(damage: number, target: Fighter, elements: readonly string[]): number {
  const scaled = multipliersOf(target, elements).reduce((total, each) => total * each, damage);
  // Without the allowance, 10 × 1.1 would round up to 12.
  return Math.ceil(scaled - 1e-9) + 0;
}

export function verdictOf(multiplier: number): Verdict | null {
  if (multiplier === 0) return "immune";
  if (multiplier === 1) return null;
  return multiplier > 1 ? "weak" : "resists";
}

/** A weakness and a resistance can both apply. */
export function verdictsOn(target: Fighter, elements: readonly string[]): Verdict[] {
  const verdicts: Verdict[] = [];
  for (const multiplier of multipliersOf(target, elements)) {
    const verdict = verdictOf(multiplier);
    if (verdict === "immune") return [verdict];
    if (verdict && !verdicts.includes(verdict)) verdicts.push(verdict);
  }
  return verdicts;
}

/** C5: the elements of a weapon or attack, with those that the attacker's conditions and modifiers add. */
export function attackElements(attacker: Fighter, own: readonly string[]): readonly string[] {
  let elements = own;
  for (const { element } of conditionsOn(attacker)) if (element) elements = [...elements, ...elementsIn(element)];
  for (const { element } of attacker.combatant.modifiers) if (element) elements = [...elements, ...elementsIn(element)];
  return elements;
}
