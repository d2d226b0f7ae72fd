// An action on its way, with the dice and choices that it has been given. `run.ts` runs its rule.
import { same } from "../rules/common/equality";
import type { Fight } from "../rules/common/fight";
import type { GameId } from "../rules/common/games";
import { type DiceQuestion, type Prompt, sidesOf } from "../rules/common/questions";
import { type Action, actorsOf } from "../rules/common/rule-set";
import type { Change } from "./changes";
import { type Receipt, titleOf } from "./receipt";
import type { Mode } from "./requests";
import type { RolledWith } from "./rolled-with";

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
  /** The end of a round, or a latecomer's entrance, which nobody asked for. */
  automatic: boolean;
  /** Set while it is queued to be done again after an undo: when it was first done, and what it changed then. */
  kept?: { round: number; changes: Change[] };
}

export const diceKey = ({ step, who, index }: DiceQuestion): string => `${step}/${who}/${index}`;
export const promptKey = ({ step, who }: Prompt): string => `${step}/${who}`;

export const promptsOf = (job: Job): Prompt[] => job.receipt?.prompts ?? [];
export const isWaiting = (job: Job): boolean => promptsOf(job).length > 0;

/** A called roll waits for its players without holding anything else up, until its trap asks for something more. */
export const holdsUp = (job: Job): boolean => promptsOf(job).some(({ step }) => step !== "call");

/** C11: it is a called roll, and its triggers have fired. */
export const hasSprung = ({ receipt }: Job): boolean => receipt !== null && titleOf(receipt)?.springsAt !== undefined;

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
