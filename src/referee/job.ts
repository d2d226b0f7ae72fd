// An action on its way: running its rule, and keeping the dice and choices that it has been given.
import { rulesOf } from "../rules";
import { same } from "../rules/common/equality";
import { draftOf, type Fight } from "../rules/common/fight";
import type { GameId } from "../rules/common/games";
import { type DiceQuestion, type Prompt, sidesOf } from "../rules/common/questions";
import { seededDie } from "../rules/common/random";
import { type Action, actorsOf, isAction, perform } from "../rules/common/rule-set";
import type { Change } from "./changes";
import { type Receipt, receiptOf, titleOf } from "./receipt";
import type { Mode } from "./requests";
import { lendCarried, type RolledWith, settleCarried } from "./rolled-with";

export interface Thrown {
  question: DiceQuestion;
  faces: number[];
  /** A correction can leave dice unused. They stay, for the correction that needs them again. */
  used: boolean;
}

/** An action with the answers so far. Running it again gives the same result, or goes on from there. */
export interface Job {
  id: string;
  game: GameId;
  sender: string;
  mode: Mode;
  action: Action;
  dice: Thrown[];
  choices: Record<string, string>;
  rolledWith?: RolledWith[];
  /** What its card shows, once it has one. */
  receipt: Receipt | null;
  edited: boolean;
  /** The end of a round, which nobody asked for. */
  automatic: boolean;
  /** Set while it is queued to be done again after an undo: when it was first done, and what it changed then. */
  kept?: { round: number; changes: Change[] };
}

export const diceKey = ({ step, who, index }: DiceQuestion): string => `${step}/${who}/${index}`;
export const promptKey = ({ step, who }: Prompt): string => `${step}/${who}`;

export const promptsOf = (job: Job): Prompt[] => job.receipt?.prompts ?? [];
export const isWaiting = (job: Job): boolean => promptsOf(job).length > 0;

/** A called roll waits for its players without holding anything else up. */
export const holdsUp = (job: Job): boolean => isWaiting(job) && !isAction(job.action, "call");

export const fightersNamed = (action: Action): string[] => [...actorsOf(action), ...(action.targets ?? [])];

export function newJob(fields: Pick<Job, "id" | "game" | "sender" | "mode" | "action">): Job {
  return { ...fields, dice: [], choices: {}, receipt: null, edited: false, automatic: false };
}

/** It has run to its end, and dealt nothing to anyone. */
export const isMiss = (job: Job): boolean =>
  !isWaiting(job) && !job.receipt?.lines.some(({ type }) => type === "dealt");

/** A job that has been run lands on those whom its card names, whoever has moved, joined or fallen since. */
export function pinned(job: Job, fight: Fight): Fight {
  const struck = (job.receipt && titleOf(job.receipt)?.whom) ?? [];
  return struck.length > 0 ? { ...fight, struck } : fight;
}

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

/** The job with some dice turned to other faces, or null if a face does not fit its die. */
export function withFaces(job: Job, faces: Record<string, number[]>): Job | null {
  const dice = job.dice.map((each) => ({ ...each, faces: (each.used && faces[diceKey(each.question)]) || each.faces }));
  const fits = ({ question, faces }: Thrown): boolean => {
    const sides = sidesOf(question.diceGroups);
    return faces.length === sides.length && faces.every((face, i) => face <= (sides[i] ?? 0));
  };
  return dice.every(fits) ? { ...job, dice } : null;
}

export const showsTheSame = (one: Job, other: Job): boolean => same(one.receipt, other.receipt);
