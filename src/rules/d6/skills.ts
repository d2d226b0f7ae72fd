import { spendCarried } from "../common/carried";
import type { Call } from "../common/evening";
import { type Modifier, present, type Scope } from "../common/fight";
import { type AmountLine, basePip, type Throw } from "../common/lines";
import { addModifiers, addPart, type Part, sum, sumOf } from "../common/parts";
import { dice, type Pool, type Rule } from "../common/questions";
import { skillMark, succeeds } from "./dice";
import { type D6Fight, type D6Fighter, skillOf } from "./state";

export const sidesOfDie = (die: "d6" | "d10"): number => (die === "d6" ? 6 : 10);

/** B3 */
export function skillParts(fighter: D6Fighter, id: string, scope: Scope, once: readonly Modifier[] = []): Part[] {
  const { parameter, bonus } = present(skillOf(fighter, id));
  const parts: Part[] = [{ label: `d6.${parameter}`, value: fighter.sheet.parameters[parameter] }];
  addPart(parts, "bonus", bonus);
  return addModifiers(parts, fighter, scope, once);
}

/** B7 */
export function dodgeParts(fighter: D6Fighter, once: readonly Modifier[] = []): Part[] {
  const parts = [{ label: "halfSpeed", value: Math.ceil(fighter.sheet.parameters.speed / 2) }];
  return addModifiers(parts, fighter, "evasion", once);
}

export interface SkillResult {
  roll: Throw;
  success: boolean;
  /** How far under its target the die fell. */
  margin: number;
}

/** B2 */
export function* rollUnder(label: string, fighter: D6Fighter, sides: number, parts: Part[]): Rule<SkillResult> {
  const target = sum(parts);
  const face = present((yield dice(label, fighter.id, [[1, sides]], { kind: "skill", target }))[0]);
  const roll: Throw = { label, who: fighter.id, mode: "under", sides, face, parts, mark: skillMark(face, sides) };
  return { roll, success: succeeds(face, sides, target), margin: target - face };
}

const PLAIN_OUTCOMES = ["success", "failure"] as const;

export function record(
  fight: D6Fight,
  result: SkillResult,
  outcomes: readonly [string, string] = PLAIN_OUTCOMES,
): void {
  const { roll, success } = result;
  fight.log.push({ type: "roll", first: roll, outcome: outcomes[success ? 0 : 1], success });
}

/** B2: rolls the skill die and records it. */
export function* rollSkill(
  fight: D6Fight,
  label: string,
  fighter: D6Fighter,
  parts: Part[],
  outcomes?: readonly [string, string],
): Rule<SkillResult> {
  const result = yield* rollUnder(label, fighter, sidesOfDie(fight.settings.skillDie), parts);
  record(fight, result, outcomes);
  return result;
}

/** B3: the terms of a skill roll that is now made, other than an attack's. */
export function spendCheck(fighter: D6Fighter, id: string, once: readonly Modifier[] = []): Part[] {
  const parts = skillParts(fighter, id, "check", once);
  spendCarried(fighter, "check");
  return parts;
}

export const mindParts = (fighter: D6Fighter, once: readonly Modifier[], scope: Scope): Part[] =>
  addModifiers([{ label: "mind", value: fighter.pools.mind }], fighter, scope, once);

/** B3, B4: a difficulty lowers the target. */
export function* calledRoll(fight: D6Fight, fighter: D6Fighter, parts: Part[], { bases, difficulty }: Call): Rule {
  addPart(parts, "difficulty", -difficulty);
  if (!bases.some(({ mind }) => mind)) yield* rollSkill(fight, "check", fighter, parts);
  else record(fight, yield* rollUnder("mind", fighter, sidesOfDie(fight.settings.mindDie), parts));
}

/** B4 */
export function* rollMind(fight: D6Fight, fighter: D6Fighter, once: readonly Modifier[], scope: Scope): Rule<boolean> {
  const parts = mindParts(fighter, once, scope);
  spendCarried(fighter, scope);
  const result = yield* rollUnder("mind", fighter, sidesOfDie(fight.settings.mindDie), parts);
  record(fight, result);
  return result.success;
}

/** Rolls the plain dice of an amount, if it has any, and records it. */
export function* rollAmount(
  fight: D6Fight,
  label: string,
  who: string,
  pool: Pool | null,
  flat = 0,
  extra: Part[] = [],
): Rule<number> {
  const faces = pool ? yield dice(label, who, [pool], { kind: "plain" }) : [];
  const pips = pool ? faces.map((face) => basePip(face, pool[1])) : [];
  const line: AmountLine = {
    type: "amount",
    label,
    who,
    pips,
    parts: [...extra],
    total: Math.max(0, sumOf(faces) + flat + sum(extra)),
  };
  addPart(line.parts, "base", flat);
  fight.log.push(line);
  return line.total;
}
