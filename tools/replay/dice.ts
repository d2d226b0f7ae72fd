import * as v from "valibot";
import type { ActionInput } from "../../src/rules";
import type { Fight } from "../../src/rules/common/fight";
import { play, type Prompt } from "../../src/rules/common/questions";
import { type Action, perform, refusal, type RuleSet } from "../../src/rules/common/rule-set";

/** The dice of a case, which must be used exactly. */
export class ScriptedDice {
  private used = 0;

  constructor(private readonly dice: readonly (readonly [number, number])[]) {}

  readonly roll = (sides: number): number => {
    const die = this.dice[this.used++];
    if (!die) throw new Error(`Die ${this.used} is missing: a d${sides} is needed.`);
    if (die[0] !== sides) throw new Error(`Die ${this.used} is a d${die[0]}, but a d${sides} is needed.`);
    if (die[1] < 1 || die[1] > sides) throw new Error(`Die ${this.used}: a d${sides} cannot show ${die[1]}.`);
    return die[1];
  };

  assertSpent(): void {
    const left = this.dice.length - this.used;
    if (left > 0) throw new Error(`${left} of the ${this.dice.length} dice are left over.`);
  }
}

export class Refused extends Error {}

/** The action, if the rules allow it. */
export function allowed<T extends Fight, A extends Action>(rules: RuleSet<T, A>, fight: T, input: ActionInput): A {
  const action = v.parse(rules.schema, input);
  const reason = refusal(rules, fight, action);
  if (reason) throw new Refused(reason.key);
  return action;
}

/** Plays one action as the referee does. `choice` is the answer wherever it is on offer. */
export function act<T extends Fight, A extends Action>(
  rules: RuleSet<T, A>,
  fight: T,
  input: ActionInput,
  dice: ScriptedDice,
  choice?: string,
): void {
  const action = allowed(rules, fight, input);
  const pick = ({ options }: Prompt): number => Math.max(0, options.map(({ id }) => id).indexOf(choice ?? ""));
  play(perform(rules, fight, action), dice.roll, pick);
}
