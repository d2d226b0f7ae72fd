// A3, C11: all that a d100 fighter can roll as a plain check, of its own accord or when called on.
import type { Modifier, Scope } from "../common/fight";
import { addModifiers, addPart, addScoped, type Part } from "../common/parts";
import { STATS } from "./character";
import type { D100Fight, D100Fighter, D100StatBlock } from "./state";
import { evasionParts, gearParts, thiefLevel } from "./totals";

export const COMBAT_SKILLS = ["warrior", "thief"] as const;
export const DEFENCES = ["evasion", "resistance"] as const;

/** What every fighter can roll. Its own skills come on top. */
export const ROLLABLES = [...STATS, ...DEFENCES, ...COMBAT_SKILLS] as const;
export type Rollable = (typeof ROLLABLES)[number];

export interface Terms {
  /** A `skill` is one of the table's own, and has a `name`. */
  kind: Rollable | "skill";
  name?: string;
  /** That of the modifiers which count, and which the roll uses up. */
  scope: Extract<Scope, "check" | "evasion" | "resistance">;
  parts: Part[];
}

/** A5, A7: 戦闘 and 盗賊 are worth ten a level, as they are to 命中. */
function baseOf(statBlock: D100StatBlock, id: string): (Part & { label: Terms["kind"] }) | undefined {
  if (id === "warrior") return { label: id, value: statBlock.warrior * 10 };
  if (id === "thief") return { label: id, value: thiefLevel(statBlock) * 10 };
  const stat = STATS.find((each) => each === id);
  if (stat) return { label: stat, value: statBlock.stats[stat] };
  const skill = statBlock.skills.find((each) => each.id === id);
  return skill && { label: "skill", name: skill.name, value: skill.value };
}

/** `id` is one of the `ROLLABLES`, or that of an own skill. Undefined if the fighter has no such thing. */
export function termsOf(
  fight: D100Fight,
  fighter: D100Fighter,
  id: string,
  once: readonly Modifier[] = [],
): Terms | undefined {
  if (id === "evasion" || id === "resistance") {
    const parts = id === "evasion" ? evasionParts(fight, fighter, null, once) : gearParts(fight, fighter, id, once);
    // What is given for this one check is meant for it, whatever it rolls.
    return { kind: id, scope: id, parts: addScoped(parts, once, "check") };
  }
  const base = baseOf(fighter.statBlock, id);
  if (!base) return undefined;
  const parts: Part[] = [base];
  if (id === "agility") addPart(parts, "haste", fighter.combatant.haste);
  return { kind: base.label, name: base.name, scope: "check", parts: addModifiers(parts, fighter, "check", once) };
}
