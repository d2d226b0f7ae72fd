// B3, B4, C11: all that a d6 fighter can roll without spending an action, of its own accord or when called on.
import { spendCarried } from "../common/carried";
import { title } from "../common/effects";
import { getFighter, type Modifier, present, type Scope } from "../common/fight";
import type { TitleLine } from "../common/lines";
import { addModifiers, addPart, addScoped, type Part } from "../common/parts";
import type { Rule } from "../common/questions";
import type { Handler } from "../common/rule-set";
import type { ActionOf } from "./actions";
import { SKILL_IDS } from "./actor-fields";
import { PARAMETERS } from "./character";
import { dodgeParts, mindParts, parameterParts, record, rollUnder, sidesOfDie, skillParts } from "./skills";
import { type D6Fight, type D6Fighter, skillOf } from "./state";

/** What every fighter can roll. Its own skills come on top. */
export const ROLLABLES = [...SKILL_IDS, "mind", "dodge", ...PARAMETERS] as const;
export type Rollable = (typeof ROLLABLES)[number];

export interface Terms {
  /** A `skill` is one of the table's own, and has a `name`. */
  kind: Rollable | "skill";
  name?: string;
  /** That of the modifiers which count, and which the roll uses up. */
  scope: Extract<Scope, "check" | "evasion">;
  /** The number to roll under. */
  parts: Part[];
}

/** `id` is one of the `ROLLABLES`, or that of an own skill. Undefined if the fighter has no such thing. */
export function termsOf(fighter: D6Fighter, id: string, once: readonly Modifier[] = []): Terms | undefined {
  const scope = "check";
  if (id === "mind") return { kind: id, scope, parts: mindParts(fighter, once, scope) };
  // What is given for this one check is meant for it, whatever it rolls.
  if (id === "dodge") return { kind: id, scope: "evasion", parts: addScoped(dodgeParts(fighter, once), once, scope) };
  const parameter = PARAMETERS.find((each) => each === id);
  if (parameter)
    return { kind: parameter, scope, parts: addModifiers(parameterParts(fighter, parameter), fighter, scope, once) };
  const skill = skillOf(fighter, id);
  if (!skill) return undefined;
  const parts = skillParts(fighter, id, scope, once);
  return skill.name === undefined
    ? { kind: skill.id, scope, parts }
    : { kind: "skill", name: skill.name, scope, parts };
}

export function checkTitle({ kind, name }: Terms): Pick<TitleLine, "label" | "name"> {
  return kind === "skill" ? { label: "check.skill", name } : { label: `check.d6.${kind}` };
}

/** B4: the mind roll has a die of its own. */
function rollFree(fight: D6Fight, fighter: D6Fighter, parts: Part[], isMind: boolean): ReturnType<typeof rollUnder> {
  const { mindDie, skillDie } = fight.settings;
  return rollUnder(isMind ? "mind" : "check", fighter, sidesOfDie(isMind ? mindDie : skillDie), parts);
}

export const checkHandler: Handler<D6Fight, ActionOf<"check">> = {
  withoutGm: "anywhere",
  impossible: (fight, { fighter, stat }) => (termsOf(getFighter(fight, fighter), stat) ? null : { key: "noSuchSkill" }),
  *perform(fight, { stat, modifiers, ...action }) {
    const fighter = getFighter(fight, action.fighter);
    const terms = present(termsOf(fighter, stat, modifiers));
    const { label, name } = checkTitle(terms);
    title(fight, label, { who: fighter.id, name });
    spendCarried(fighter, terms.scope);
    const result = yield* rollFree(fight, fighter, terms.parts, stat === "mind");
    if (stat !== "mind") result.roll.skill = name === undefined ? { id: stat } : { id: stat, name };
    record(fight, result);
  },
};

/** A difficulty lowers the target. */
export function* calledRoll(
  fight: D6Fight,
  fighter: D6Fighter,
  parts: Part[],
  { bases, difficulty }: ActionOf<"call">,
): Rule<boolean> {
  addPart(parts, "difficulty", -difficulty);
  const isMind = bases.some(({ mind }) => mind);
  const result = yield* rollFree(fight, fighter, parts, isMind);
  record(fight, result);
  return result.success;
}
