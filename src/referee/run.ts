// Runs a job's rule, with the dice and choices that the job has been given.
import { rulesOf } from "../rules";
import { draftOf, type Fight } from "../rules/common/fight";
import { type DiceQuestion, type Prompt, sidesOf } from "../rules/common/questions";
import { seededDie } from "../rules/common/random";
import { perform } from "../rules/common/rule-set";
import { diceKey, type Job, pinned, promptKey } from "./job";
import { receiptOf } from "./receipt";
import { lendCarried, settleCarried } from "./rolled-with";

export interface Run {
  job: Job;
  draft: Fight;
  /** The prompts that had an answer. */
  answered: Prompt[];
}

/** Runs the job on a draft of `fight`: saved answers are kept, missing dice are rolled, and an open choice stops it. */
export async function runJob(
  job: Job,
  fight: Fight,
  roll: (question: DiceQuestion) => Promise<number[]>,
): Promise<Run> {
  const draft = draftOf(pinned(job, fight));
  lendCarried(draft, job.rolledWith ?? []);
  const rule = perform(rulesOf(fight), draft, job.action);
  const dice = job.dice.map((thrown) => ({ ...thrown, used: false }));
  const saved = new Map(dice.map((thrown) => [`${diceKey(thrown.question)}/${thrown.question.diceGroups}`, thrown]));
  const open: Prompt[] = [];
  const answered: Prompt[] = [];

  for (let step = rule.next(); !step.done;) {
    const question = step.value;
    if (question.ask === "dice") {
      let thrown = saved.get(`${diceKey(question)}/${question.diceGroups}`);
      if (!thrown) {
        thrown = { question, faces: await roll(question), used: true };
        dice.push(thrown);
      }
      // The same faces can now be rolled against other numbers.
      thrown.question = question;
      thrown.used = true;
      step = rule.next(thrown.faces);
    } else {
      const picks = question.prompts.map((each) =>
        each.options.findIndex(({ id }) => id === job.choices[promptKey(each)]),
      );
      open.push(...question.prompts.filter((_, i) => picks[i] === -1));
      answered.push(...question.prompts.filter((_, i) => picks[i] !== -1));
      if (picks.includes(-1) && !question.unordered) break;
      step = rule.next(picks);
    }
  }
  const receipt = receiptOf(draft, open, { edited: job.edited, forced: job.action.force });
  const rolledWith = settleCarried(draft, fight, job.rolledWith ?? []);
  const { struck: _struck, ...after } = draft;
  return { job: { ...job, dice, rolledWith, receipt }, draft: after, answered };
}

/** A look at what the job would do. Dice that it lacks are made up, so nothing of it may be stored or shown. */
export function tryJob(job: Job, fight: Fight): Promise<Run> {
  const die = seededDie(1);
  return runJob(job, fight, async ({ diceGroups }) => sidesOf(diceGroups).map((sides) => die(sides)));
}
