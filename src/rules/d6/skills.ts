// B2–B4: rolling a die under a skill, or under 精神.
import { spendCarried } from "../common/carried";
import { note } from "../common/effects";
import { type Modifier, present, type Scope } from "../common/fight";
import { type AmountLine, basePip, type RollOutcome, type Throw } from "../common/lines";
import { addModifiers, addPart, type Part, sum, sumOf } from "../common/parts";
import type { DiceGroup, Rule, Step } from "../common/questions";
import type { Parameter } from "./character";
import { d6Dice, skillMark, succeeds } from "./dice";
import { type D6Fight, type D6Fighter, type Skill, skillOf, speedOf } from "./state";

export const sidesOfDie = (die: "d6" | "d10"): number => (die === "d6" ? 6 : 10);

export function parameterParts(fighter: D6Fighter, parameter: Parameter): Part[] {
  const parts: Part[] = [{ label: `d6.${parameter}`, value: fighter.statBlock.parameters[parameter] }];
  if (parameter === "speed") addPart(parts, "haste", speedOf(fighter) - fighter.statBlock.parameters.speed);
  return parts;
}

/** B3: a skill is rolled under its parameter and its bonus. */
export function partsOfSkill(fighter: D6Fighter, skill: Skill, scope: Scope, once: readonly Modifier[] = []): Part[] {
  const parts = parameterParts(fighter, skill.parameter);
  addPart(parts, "bonus", skill.bonus);
  return addModifiers(parts, fighter, scope, once);
}

export const skillParts = (fighter: D6Fighter, id: string, scope: Scope, once: readonly Modifier[] = []): Part[] =>
  partsOfSkill(fighter, present(skillOf(fighter, id)), scope, once);

/** B7: a dodge is rolled under half of 速さ, rounded up. */
export function dodgeParts(fighter: D6Fighter, once: readonly Modifier[] = []): Part[] {
  const parts: Part[] = [{ label: "halfSpeed", value: Math.ceil(speedOf(fighter) / 2) }];
  return addModifiers(parts, fighter, "evasion", once);
}

type ThrowLabel = Extract<Step, Throw["label"]>;

export interface SkillResult {
  roll: Throw;
  success: boolean;
  /** How far under its target the die fell. */
  margin: number;
}

/** B2: one die against its target. The caller records it. */
function* throwUnder(
  step: Step,
  label: Throw["label"],
  fighter: D6Fighter,
  sides: number,
  parts: Part[],
): Rule<SkillResult> {
  const target = sum(parts);
  const face = present((yield d6Dice(step, fighter.id, [[1, sides]], { kind: "skill", target }))[0]);
  const roll: Throw = { label, who: fighter.id, mode: "under", sides, face, parts, mark: skillMark(face, sides) };
  return { roll, success: succeeds(face, sides, target), margin: target - face };
}

export const rollUnder = (label: ThrowLabel, fighter: D6Fighter, sides: number, parts: Part[]): Rule<SkillResult> =>
  throwUnder(label, label, fighter, sides, parts);

const PLAIN_OUTCOMES = ["success", "failure"] as const;

export function record(
  fight: D6Fight,
  result: SkillResult,
  outcomes: readonly [RollOutcome, RollOutcome] = PLAIN_OUTCOMES,
): void {
  const { roll, success } = result;
  fight.log.push({ type: "roll", first: roll, outcome: outcomes[success ? 0 : 1], success });
}

/** B2: rolls the skill die and records it. */
export function* rollSkill(
  fight: D6Fight,
  label: ThrowLabel,
  fighter: D6Fighter,
  parts: Part[],
  outcomes?: readonly [RollOutcome, RollOutcome],
  skill?: Skill,
): Rule<SkillResult> {
  const result = yield* rollUnder(label, fighter, sidesOfDie(fight.settings.skillDie), parts);
  if (skill) result.roll.skill = skill.name === undefined ? { id: skill.id } : { id: skill.id, name: skill.name };
  record(fight, result, outcomes);
  return result;
}

/** B3: the terms of a skill roll that is now made, other than an attack's. */
export function spendCheck(fighter: D6Fighter, id: string, once: readonly Modifier[] = []): Part[] {
  const parts = skillParts(fighter, id, "check", once);
  spendCarried(fighter, "check");
  return parts;
}

/** B3: a roll of one of the fighter's skills, other than an attack's. */
export function rollCheck(
  fight: D6Fight,
  fighter: D6Fighter,
  id: string,
  once: readonly Modifier[],
): Rule<SkillResult> {
  return rollSkill(fight, "check", fighter, spendCheck(fighter, id, once), PLAIN_OUTCOMES, skillOf(fighter, id));
}

export const mindParts = (fighter: D6Fighter, once: readonly Modifier[], scope: Scope): Part[] =>
  addModifiers([{ label: "mind", value: fighter.pools.mind }], fighter, scope, once);

/** B4: the mind roll, which has a die of its own. */
export function* rollMind(
  fight: D6Fight,
  fighter: D6Fighter,
  once: readonly Modifier[],
  scope: Scope,
  difficulty = 0,
): Rule<boolean> {
  const parts = mindParts(fighter, once, scope);
  addPart(parts, "difficulty", -difficulty);
  spendCarried(fighter, scope);
  const result = yield* rollUnder("mind", fighter, sidesOfDie(fight.settings.mindDie), parts);
  record(fight, result);
  return result.success;
}

/** Rolls the plain dice of an amount, if it has any, and records it. */
export function* rollAmount(
  fight: D6Fight,
  label: AmountLine["label"],
  who: string,
  group: DiceGroup | null,
  flat = 0,
  extra: Part[] = [],
): Rule<number> {
  const faces = group ? yield d6Dice(label, who, [group], { kind: "plain" }) : [];
  const pips = group ? faces.map((face) => basePip(face, group[1])) : [];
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

/** B7: the roll with which a fighter opposes an action. The caller judges it, since success alone is not enough. */
export function* rollToOppose(fight: D6Fight, fighter: D6Fighter, skill: Skill): Rule<SkillResult> {
  const sides = sidesOfDie(fight.settings.skillDie);
  const result = yield* throwUnder("oppose", opposingLabel(skill), fighter, sides, spendCheck(fighter, skill.id));
  return { ...result, roll: { ...result.roll, name: skill.name } };
}

export const opposingLabel = (skill: Skill): Throw["label"] =>
  skill.name === undefined ? `oppose.${skill.id}` : "oppose.own";

/** B4: the GM is told whenever 精神 falls, however it does. */
export function noteMindDropped(fight: D6Fight, { id }: D6Fighter): void {
  // C6: with a list of ailments, the GM has nothing to decide.
  if (!fight.ailments?.length) note(fight, "mindDropped", { who: id, gmOnly: true });
}
