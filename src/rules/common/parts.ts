// A total is a list of labelled terms, so that every number on a card can be explained.
import type { Fighter, Modifier, Scope } from "./fight";
import type { KeyUnder } from "./keys";

/** One term of a total. `label` is a language key; `name` is a user's own text and is shown instead. */
export interface Part {
  label: KeyUnder<"Part">;
  value: number;
  name?: string;
}

export function sum(parts: readonly Part[]): number {
  let total = 0;
  for (const part of parts) total += part.value;
  return total;
}

export const sumOf = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** Adds a term unless it is zero, which would explain nothing. */
export function addPart(parts: Part[], label: Part["label"], value: number, name?: string): void {
  if (value !== 0) parts.push(name ? { label, value, name } : { label, value });
}

export function addScoped(parts: Part[], modifiers: readonly Modifier[], scope: Scope): Part[] {
  for (const each of modifiers) if (each.scope === scope) addPart(parts, "free", each.value, each.name);
  return parts;
}

/** Adds the fighter's lasting modifiers, those of its talents and conditions, those it carries, and those given for this action. */
export function addModifiers(parts: Part[], fighter: Fighter, scope: Scope, once: readonly Modifier[]): Part[] {
  addScoped(parts, fighter.combatant.modifiers, scope);
  for (const { name, modifiers } of fighter.statBlock.talents ?? []) {
    for (const each of modifiers) if (each.scope === scope) addPart(parts, "free", each.value, name);
  }
  for (const { id, name, modifiers } of fighter.conditions ?? []) {
    if (!fighter.statuses[id]) continue;
    for (const each of modifiers) if (each.scope === scope) addPart(parts, "free", each.value, name);
  }
  if (fighter.carried) addScoped(parts, fighter.carried.modifiers, scope);
  return addScoped(parts, once, scope);
}
