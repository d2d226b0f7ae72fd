// The numbers of an attack as one fighter makes it, and what a target takes from it.
import { scaledDamage } from "../common/elements";
import { type Modifier, present } from "../common/fight";
import { addModifiers, addPart, type Part, sum } from "../common/parts";
import { UNARMED } from "./character";
import { clampLevel } from "./dice";
import type { Attack } from "./items";
import { skillParts } from "./skills";
import { attackOf, type D6Fight, type D6Fighter } from "./state";

const MASTERY = 5;
const LOWEST_CRITICAL = 2;
const COMBINATION_LEVELS = 2;

/** An attack as this fighter makes it, combined or alone. */
export interface Profile {
  /** Gives the cost, DB dice, 範囲, 属性 and added effect. */
  lead: Attack;
  name: string;
  level: number;
  /** The level that a combination has raised, or null for an attack made alone. */
  uncombined: number | null;
  /** The id of the skill whose `target` is rolled under. */
  skill: string;
  target: Part[];
  critical: Part[];
  usesAbility: boolean;
}

/** B13: the Cri値, which mastery of the attack's parameter brings down to 5. */
function criticalParts({ statBlock }: D6Fighter, { skill, critical }: Attack): Part[] {
  const parts: Part[] = [{ label: "critical", value: Math.max(LOWEST_CRITICAL, critical) }];
  const parameter = skill === "ability" ? "special" : "power";
  if (skill !== "weapon" && statBlock.parameters[parameter] >= MASTERY) {
    addPart(parts, `mastery.${parameter}`, Math.min(0, MASTERY - critical));
  }
  return parts;
}

/** B13: a critical hit roll lowers the Cri値 by 1. */
export function criticalAfterRoll(parts: Part[], criticalHit: boolean): Part[] {
  return criticalHit && sum(parts) > LOWEST_CRITICAL ? [...parts, { label: "criticalHit", value: -1 }] : parts;
}

const lower = (one: Part[], other: Part[]): Part[] => (sum(other) < sum(one) ? other : one);
const isUnarmed = (skill: string): boolean => UNARMED.some((each) => each === skill);

/** B14: the levels that the page gives for combining two skills. */
export function pageGain(one: string, other: string): number {
  const named = (one === "ability" && isUnarmed(other)) || (other === "ability" && isUnarmed(one));
  return named ? COMBINATION_LEVELS : 0;
}

export interface Strike {
  item: string;
  combine: string | null;
  levels: number | null;
  modifiers: readonly Modifier[];
}

type Combination = Pick<Strike, "item" | "combine">;

/** B14: of two attacks an ability leads, and otherwise the first. */
export function leadOf(fighter: D6Fighter, { item, combine }: Combination): Attack {
  const first = present(attackOf(fighter, item));
  const second = combine === null ? undefined : attackOf(fighter, combine);
  return second?.skill === "ability" && first.skill !== "ability" ? second : first;
}

/** B14: the skill of the second attack, or the skill that is combined by itself. */
export const combinedSkill = (fighter: D6Fighter, { combine }: Combination): string | null =>
  combine === null ? null : (attackOf(fighter, combine)?.skill ?? combine);

export const usesAbility = (fighter: D6Fighter, strike: Combination): boolean =>
  leadOf(fighter, strike).skill === "ability" || combinedSkill(fighter, strike) === "ability";

/** B9, B13, B14: a combination takes the higher level, the lower target and the lower Cri値. */
export function profileOf(fighter: D6Fighter, strike: Strike): Profile {
  const { item, combine, levels, modifiers } = strike;
  const first = present(attackOf(fighter, item));
  const alone: Profile = {
    lead: leadOf(fighter, strike),
    name: first.name,
    level: fighter.levels[first.id] ?? 1,
    uncombined: null,
    skill: first.skill,
    target: skillParts(fighter, first.skill, "hit", modifiers),
    critical: criticalParts(fighter, first),
    usesAbility: usesAbility(fighter, strike),
  };
  const skill = combinedSkill(fighter, strike);
  if (skill === null) return alone;
  const second = attackOf(fighter, combine);
  const gain = levels ?? pageGain(first.skill, skill);
  const uncombined = Math.max(alone.level, second ? (fighter.levels[second.id] ?? 1) : 1);
  const target = lower(alone.target, skillParts(fighter, skill, "hit", modifiers));
  return {
    ...alone,
    name: second ? `${first.name} + ${second.name}` : first.name,
    level: clampLevel(uncombined + gain),
    uncombined,
    skill: target === alone.target ? first.skill : skill,
    target,
    critical: second ? lower(alone.critical, criticalParts(fighter, second)) : alone.critical,
  };
}

/** B16: so much damage, and what the target's affinities make of it. */
export function elementParts(target: D6Fighter, raw: number, elements?: readonly string[]): Part[] {
  const parts: Part[] = [{ label: "raw", value: raw }];
  if (elements) addPart(parts, "element", scaledDamage(raw, target, elements) - raw);
  return parts;
}

/** B16, B7: base + DB, then 属性 rounded up, then defending. */
export function damageParts(
  fight: D6Fight,
  target: D6Fighter,
  { raw, elements, defending }: { raw: number; elements: readonly string[]; defending: boolean },
  once: readonly Modifier[],
): Part[] {
  const parts = elementParts(target, raw, elements);
  if (defending) {
    const halving = fight.settings.defending === "halve";
    addPart(parts, "defending", -(halving ? Math.floor(sum(parts) / 2) : target.statBlock.parameters.stamina));
  }
  for (const part of addModifiers([], target, "defence", once)) parts.push({ ...part, value: -part.value });
  return parts;
}
