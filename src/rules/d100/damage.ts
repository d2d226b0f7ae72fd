// A18–A21: damage chains and armour.
import { spendCarried } from "../common/carried";
import { deal } from "../common/effects";
import { scaledDamage } from "../common/elements";
import { type Modifier, present } from "../common/fight";
import type { AmountLine, Pip } from "../common/lines";
import { addPart, type Part, sum } from "../common/parts";
import type { Rule } from "../common/questions";
import { armourPoints, chainLink, D100, d100Dice, digitOf, isAutoFailure, MAX_LINKS, rawDamage } from "./dice";
import { asItStood } from "./group";
import type { D100Fight, D100Fighter } from "./state";
import { gearParts } from "./totals";

export interface Chain {
  digits: number;
  critical: number | null;
  cap: number;
}

/** A18: what the dice and the terms come to. */
export function chainTotal(pips: readonly Pip[], parts: readonly Part[]): number {
  let total = sum(parts);
  for (const pip of pips) total += pip.adds;
  return pips[0] ? rawDamage(pips[0].face, total) : Math.max(0, total);
}

/** A18, A19. Each of several digits has a chain of its own. */
export function* rollChain(
  fight: D100Fight,
  roller: D100Fighter,
  label: "damage" | "healing",
  { digits, critical, cap }: Chain,
  parts: Part[],
): Rule<AmountLine> {
  spendCarried(roller, label);
  const pips: Pip[] = [];
  for (let digit = 0; digit < digits && pips[0]?.read !== 0; digit++) {
    for (let link = 0; link < MAX_LINKS && (link === 0 || pips.at(-1)?.critical); link++) {
      const inputs = { kind: "chain", first: link === 0, critical, cap } as const;
      const [face] = yield d100Dice(label, roller.id, D100, inputs, digit * MAX_LINKS + link);
      pips.push(chainLink(present(face), link === 0, critical, cap));
    }
  }
  const line: AmountLine = { type: "amount", label, who: roller.id, pips, parts, total: chainTotal(pips, parts), cap };
  if (critical !== null) line.critical = [{ label: "critical", value: critical }];
  fight.log.push(line);
  return line;
}

/** A21: the last digit of a d100, and the target's 防御力. */
function* rollArmour(fight: D100Fight, target: D100Fighter, once: readonly Modifier[]): Rule<number> {
  const parts = gearParts(fight, asItStood(fight, target), "defence", once);
  spendCarried(target, "defence");
  const face = present((yield d100Dice("armour", target.id, D100, { kind: "digit" }))[0]);
  const read = isAutoFailure(face) ? 0 : digitOf(face);
  const total = armourPoints(face, sum(parts));
  const pips: Pip[] = [{ sides: 100, face, read, adds: read, role: "base", critical: false }];
  fight.log.push({ type: "amount", label: "armour", who: target.id, pips, parts, total });
  return total;
}

interface Taking {
  armour: boolean;
  /** Without any list, not even an empty one, the target's affinities do not count. */
  elements?: readonly string[];
  modifiers: readonly Modifier[];
  ruled: number | null;
}

/** A21, C7: takes armour off the damage in `parts`, then applies elements. No damage needs no defence roll (A18). */
export function* damageTaken(fight: D100Fight, target: D100Fighter, parts: Part[], taking: Taking): Rule<number> {
  const { armour, elements, modifiers, ruled } = taking;
  if (armour && sum(parts) > 0) addPart(parts, "armour", -(yield* rollArmour(fight, target, modifiers)));
  const left = sum(parts);
  if (elements && left > 0) addPart(parts, "element", scaledDamage(left, target, elements) - left);
  return deal(fight, target, parts, ruled, elements);
}
