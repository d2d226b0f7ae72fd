// A rule is a generator. It asks for dice and choices, and never rolls or waits by itself.
import type { KeyUnder } from "./keys";

/** `[count, sides]` */
export type DiceGroup = readonly [number, number];

/** What a roll is for. It becomes the `options` of the Roll that answers it. Each game adds kinds of its own. */
export interface RollInputs {
  kind: string;
}

/** Dice that are simply added up. */
export interface PlainInputs {
  kind: "plain";
}

/** Names a roll within its action. */
export type Step = KeyUnder<"Step">;

/** Answered with one face for each die of `diceGroups`, in order. */
export interface DiceQuestion {
  ask: "dice";
  step: Step;
  who: string;
  index: number;
  diceGroups: readonly DiceGroup[];
  inputs: RollInputs;
  /** The item or condition whose trigger asks for them. A ready-made condition has only its id. */
  carrier?: { id: string; name: string };
}

export interface Option {
  id: string;
  label: KeyUnder<"Roll">;
  /** A user's own text, for the label. */
  name?: string;
  /** The number to roll at or under. */
  target?: number;
  /** The damage taken with this option, if it does not avoid the attack. */
  damage?: number;
  /** Whether that damage would put the fighter out of the fight. */
  fells?: boolean;
  chance?: number;
}

export interface Prompt {
  step: KeyUnder<"Prompt">;
  who: string;
  options: Option[];
}

/** Answered with the index of one option for each prompt. */
export interface ChoiceQuestion {
  ask: "choice";
  prompts: Prompt[];
  /** The rule goes on at once, with −1 for a prompt that is still open. */
  unordered?: boolean;
}

export type Question = DiceQuestion | ChoiceQuestion;

/** A rule asks for what it lacks, and goes on with the answer. */
export type Rule<T = void> = Generator<Question, T, readonly number[]>;

/** `index` tells apart several rolls of one step by one fighter. */
export type AskDice<Inputs extends RollInputs> = (
  step: Step,
  who: string,
  diceGroups: readonly DiceGroup[],
  inputs: Inputs,
  index?: number,
) => DiceQuestion;

/** Each game gives this the type of its own inputs. */
export const dice: AskDice<RollInputs> = (step, who, diceGroups, inputs, index = 0) => ({
  ask: "dice",
  step,
  who,
  index,
  diceGroups,
  inputs,
});

/** A face for each die, in order. */
function throwEach(diceGroups: readonly DiceGroup[], die: (sides: number) => number): number[] {
  const faces: number[] = [];
  for (const [count, sides] of diceGroups) for (let i = 0; i < count; i++) faces.push(die(sides));
  return faces;
}

export const sidesOf = (diceGroups: readonly DiceGroup[]): number[] => throwEach(diceGroups, (sides) => sides);

/** Asks everyone at once, and gives the chosen option's id by fighter. */
export function* choose(prompts: Prompt[]): Rule<Map<string, string | undefined>> {
  const chosen = new Map<string, string | undefined>();
  if (prompts.length === 0) return chosen;
  const picks = yield { ask: "choice", prompts };
  prompts.forEach(({ who, options }, i) => chosen.set(who, options[picks[i] ?? 0]?.id));
  return chosen;
}

/** Plays a rule to its end without waiting: for tests, replays and simulations. */
export function play<T>(rule: Rule<T>, die: (sides: number) => number, pick: (prompt: Prompt) => number): T {
  let step = rule.next();
  while (!step.done) {
    const question = step.value;
    step = rule.next(question.ask === "dice" ? throwEach(question.diceGroups, die) : question.prompts.map(pick));
  }
  return step.value;
}
