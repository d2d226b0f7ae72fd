// Answers the rules' questions for dice with Foundry's Rolls.
import type { Thrown } from "../../referee/job";
import type { AnyRollInputs } from "../../rules";
import type { DiceQuestion } from "../../rules/common/questions";
import { ROLL_CLASSES } from "./games";

type OwnRoll = InstanceType<(typeof ROLL_CLASSES)[AnyRollInputs["kind"]]>;

function baseTerm(inputs: AnyRollInputs): string {
  const base = "base" in inputs ? inputs.base : 0;
  if (base === 0) return "";
  return base < 0 ? ` - ${-base}` : ` + ${base}`;
}

function rollFor(question: DiceQuestion, showsBase: boolean): OwnRoll {
  const inputs = question.inputs as AnyRollInputs;
  const dice = question.diceGroups.map(([count, sides]) => `${count}d${sides}`).join(" + ");
  const formula = showsBase ? dice + baseTerm(inputs) : dice;
  return new ROLL_CLASSES[inputs.kind](formula, {}, { ...inputs } as Roll.Options);
}

export async function throwDice(question: DiceQuestion): Promise<number[]> {
  const roll = rollFor(question, false);
  await roll.evaluate({ allowInteractive: false });
  return roll.faces;
}

/** The ledger keeps only faces, so a card's Rolls are the same after a crash, a cleared chat or a correction. */
export async function restoreRoll({ question, faces }: Thrown, showsBase: boolean): Promise<OwnRoll> {
  const roll = rollFor(question, showsBase);
  await roll.evaluate({ minimize: true, allowInteractive: false });
  return roll.showFaces(faces);
}
