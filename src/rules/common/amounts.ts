// C1: an amount as people write it: a number, dice such as `2d6+3`, or a level such as `Lv4`.
import { type Fight, MAX_DICE } from "./fight";
import { basePip } from "./lines";
import { addPart, type Part, sum, sumOf } from "./parts";
import { dice, type DiceGroup, type Rule, sidesOf } from "./questions";
import { MAX_NUMBER } from "./schemas";

export const MAX_SIDES = 100;

export interface Amount {
  /** `-1d3` takes away what `1d3` would give. */
  sign: 1 | -1;
  diceGroups: DiceGroup[];
  /** `Infinity` heals all. */
  flat: number;
  level?: number;
}

/** What the dice of an amount are for, which decides what a level means. */
export type Purpose = "damage" | "healing" | "change";

/** How a game's tables write amounts. */
export interface Notation {
  /** The die of `2D`. */
  usualSides: number;
  /** Null for a level that the game does not have. */
  ofLevel(level: number, purpose: Purpose): Pick<Amount, "diceGroups" | "flat"> | null;
}

const LEVEL = /^(?:lv\.?|level|レベル)(\d+)$/;
const TERMS = /^([+-](\d*d\d*|\d+))+$/;
const TERM = /([+-])(\d*)(d?)(\d*)/g;

/** Without what only typing has put there: width, case and spaces. */
export function tidyAmount(text: string): string {
  const compact = text.normalize("NFKC").toLowerCase().replace(/\s/g, "");
  // A long vowel mark is what a Japanese keyboard gives for a minus.
  return compact.replace(/[−ー‐‑‒–—―]/gu, "-").replace(/%$/, "");
}

function isWithinLimits({ diceGroups, flat }: Amount): boolean {
  const areDice = diceGroups.every(([count, sides]) => count >= 1 && sides >= 2 && sides <= MAX_SIDES);
  return areDice && sumOf(diceGroups.map(([count]) => count)) <= MAX_DICE && Math.abs(flat) <= MAX_NUMBER;
}

function parseTerms(terms: string, usualSides: number): Amount | null {
  const diceGroups: DiceGroup[] = [];
  const signsOfDice = new Set<string | undefined>();
  let flat = 0;
  for (const [, sign, count, isDice, sides] of terms.matchAll(TERM)) {
    if (isDice) {
      diceGroups.push([Number(count || 1), Number(sides || usualSides)]);
      signsOfDice.add(sign);
    } else flat += Number(`${sign}${count}`);
  }
  if (signsOfDice.size > 1) return null;
  const isLoss = diceGroups.length > 0 ? signsOfDice.has("-") : flat < 0;
  return isLoss ? { sign: -1, diceGroups, flat: 0 - flat } : { sign: 1, diceGroups, flat };
}

/** Null if it is no amount, or past the limits. Only a `change` can be negative. */
export function parseAmount(text: string, notation: Notation, purpose: Purpose): Amount | null {
  const tidy = tidyAmount(text);
  const level = Number(LEVEL.exec(tidy)?.[1]);
  if (level) {
    const ofLevel = notation.ofLevel(level, purpose);
    return ofLevel && { sign: 1, ...ofLevel, level };
  }
  const terms = /^[+-]/.test(tidy) ? tidy : `+${tidy}`;
  const amount = TERMS.test(terms) ? parseTerms(terms, notation.usualSides) : null;
  return amount && isWithinLimits(amount) && (amount.sign > 0 || purpose === "change") ? amount : null;
}

export function meanAmount({ sign, diceGroups, flat }: Amount): number {
  return sign * Math.max(0, flat + sumOf(diceGroups.map(([count, sides]) => (count * (sides + 1)) / 2)));
}

/** Rolls an amount in the name of `who`, and records it if there is any working to show. */
export function* rollWritten(
  fight: Fight,
  label: Purpose | "condition" | "poisoned",
  who: string,
  { sign, diceGroups, flat, level }: Amount,
  { extra = [], name, index }: { extra?: Part[]; name?: string; index?: number } = {},
): Rule<number> {
  if (flat === Infinity || (diceGroups.length + extra.length === 0 && !name)) return sign * flat;
  const faces = diceGroups.length > 0 ? yield dice(label, who, diceGroups, { kind: "plain" }, index) : [];
  const pips = sidesOf(diceGroups).map((sides, i) => basePip(faces[i] ?? 0, sides));
  const parts = [...extra];
  addPart(parts, "base", flat);
  const total = Math.max(0, sumOf(faces) + sum(parts));
  fight.log.push({ type: "amount", label, who, pips, parts, total, ...(name && { name }), ...(level && { level }) });
  return sign * total + 0;
}
