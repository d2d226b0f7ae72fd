// Who may read a card, and what of it, and which of its dice, players may not see.
import { isWaiting, type Job, type Thrown } from "../../referee/job";
import { type CastMember, isRecap, type Receipt, titleOf } from "../../referee/receipt";
import type { Mode } from "../../referee/requests";
import { hasOpenNumbers, type Openness } from "../viewer";
import type { Line } from "../../rules/common/lines";
import { isCalledOn, springsAt } from "./called";
import { styleOf } from "./games";
import type { TitleLabel } from "./style";

/** A hidden fighter that is neither the actor nor among unseen targets alone. Players must not learn that it is there. */
export function isBystander(receipt: Receipt, id: string): boolean {
  const isHidden = (each: string): boolean => receipt.cast.some((member) => member.id === each && member.hidden);
  const { who, whom = [] } = titleOf(receipt) ?? {};
  const isAmongUnseenTargets = whom.includes(id) && whom.every(isHidden);
  return isHidden(id) && who !== id && !isAmongUnseenTargets;
}

/** Titles of both games under which nobody acts. */
const ROUTINE_TITLES: readonly TitleLabel[] = [
  "modify",
  "condition",
  "reveal",
  "damage",
  "heal",
  "change",
  "unexplained",
];

/** A card about hidden monsters alone, which would tell players only that they exist. */
export function isBackstage(receipt: Receipt): boolean {
  const { cast, lines } = receipt;
  const isLurking = ({ hidden, pc }: CastMember): boolean => hidden && !pc;
  if (isRecap(receipt)) {
    const planners = lines.map((line) => line.type === "note" && line.key.startsWith("plan.") && line.who);
    return cast.filter(({ id }) => planners.includes(id)).every(isLurking);
  }
  const routines = [...ROUTINE_TITLES, ...styleOf(receipt).routineTitles];
  const isRoutine = routines.some((label) => label === titleOf(receipt)?.label);
  return isRoutine && cast.length > 0 && cast.every(isLurking);
}

export const isSecretCall = (receipt: Receipt): boolean => titleOf(receipt)?.label === "secretCall";

/** What a secret trap does shows on the sheets, so only the rolls that were called for stay secret. */
export const isSecretLine = (receipt: Receipt, line: Line): boolean =>
  isSecretCall(receipt) && isCalledOn(receipt, line);

/** Whether players may not know the numbers of `who`. */
export const isConcealed = (receipt: Receipt, who: string, openness: Openness): boolean =>
  !receipt.cast.some((member) => member.id === who && hasOpenNumbers(openness, member));

/** What a trigger rolls for its own amount. The terms are numbers of its bearer. */
export const isTriggersAmount = (label: string): boolean => ["damage", "healing", "change"].includes(label);

/** Dice that players may not see: beside the card's totals they would give a monster's numbers, or presence, away. */
export function isSecretRoll(receipt: Receipt, { question }: Thrown, openness: Openness): boolean {
  const { who } = question;
  if (isSecretCall(receipt) || isBackstage(receipt) || isBystander(receipt, who)) return true;
  if (question.carrier && isTriggersAmount(question.step) && isConcealed(receipt, who, openness)) return true;
  return styleOf(receipt).isSecretRoll(question, {
    hidden: receipt.cast.some(({ id, hidden }) => id === who && hidden),
    concealed: isConcealed(receipt, who, openness),
    hasGmNote: receipt.lines.some((line) => line.type === "note" && line.who === who && line.gmOnly),
  });
}

/** The dice that go into the chat message, where every reader's client can see them. */
export const openDice = (dice: readonly Thrown[], receipt: Receipt, openness: Openness): Thrown[] =>
  dice.filter((thrown) => !isSecretRoll(receipt, thrown, openness));

export const secretDice = (dice: readonly Thrown[], receipt: Receipt, openness: Openness): Thrown[] =>
  dice.filter((thrown) => isSecretRoll(receipt, thrown, openness));

/** A recap is for the whole table, whatever mode the last to declare has for their own rolls. */
const wantedMode = ({ mode, receipt }: Job): Mode => (isRecap(receipt) ? "public" : mode);

/** The mode in which the card is posted, which can be more private than the one that was chosen. */
export function modeOf(job: Job): Mode {
  const mode = wantedMode(job);
  return mode === "public" && job.receipt && isBackstage(job.receipt) ? "gm" : mode;
}

/**
 * The users to whom the card is whispered, or none if it is public.
 * While a self roll waits for an answer the GMs read it too, since one of them may have to give it.
 */
export function readersOf(job: Job, gmIds: readonly string[]): string[] {
  if (modeOf(job) === "public") return [];
  if (wantedMode(job) !== "self") return [...gmIds];
  return isWaiting(job) ? [...new Set([job.sender, ...gmIds])] : [job.sender];
}

/**
 * Whether an update sets the readers anew. Otherwise they stay, since a GM may have revealed the card or hidden it.
 * `earlier` is what the card has shown so far, or null if that cannot be read.
 */
export function changesReaders(job: Job, receipt: Receipt, earlier: Receipt | null): boolean {
  const mode = wantedMode(job);
  if (mode !== "public") return mode === "self";
  return earlier !== null && isBackstage(receipt) !== isBackstage(earlier);
}

/** Null if the referee speaks. Modules find a portrait by the speaker, which would give a hidden fighter away. */
export function speakerOf(receipt: Receipt): CastMember | null {
  const actor = receipt.cast.find(({ id }) => id === titleOf(receipt)?.who);
  return actor && !actor.hidden ? actor : null;
}

/** All that a new card holds while its dice still roll, so that it does not tell their result first. */
export const headingOnly = (receipt: Receipt): Receipt => ({
  ...receipt,
  lines: receipt.lines.filter(({ type }) => type === "title"),
  prompts: [],
});

/** Players see only who has rolled, so a card that still asks the same of them has not changed in their eyes. */
export const changesOnlySecrets = (earlier: Receipt, receipt: Receipt): boolean =>
  isSecretCall(receipt) &&
  earlier.prompts.length === receipt.prompts.length &&
  (springsAt(earlier) ?? springsAt(receipt)) === undefined;
