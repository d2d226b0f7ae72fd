import { isWaiting, type Job, type Thrown } from "../../referee/job";
import { isBackstage, isBystander, type CardState, type Receipt, titleOf } from "../../referee/receipt";
import { isSecretCall } from "../../view/card-rows";
import { readReceipt } from "../../referee/stored";
import type { Mode } from "../../referee/requests";
import { placeholder } from "../apps/message-content";
import { keepDamaged } from "../damaged/copies";
import { diceSoNice, showToGms, waitsForDice, whileDiceRoll } from "../dice/animation";
import { restoreRoll } from "../dice/throw";
import { modeOption } from "../generation";
import { CardData } from "../models/records";
import { actorAt, gmIds, notify, SYSTEM, t, world } from "../system";
import { combatAt } from "./fights";

export function cardData(message: ChatMessage.Implementation | undefined): CardData | null {
  const system: unknown = message?.system;
  return system instanceof CardData ? system : null;
}

/** Null if it is damaged, which the GM is told. */
export function receiptIn({ receipt: text }: CardData): Receipt | null {
  const receipt = readReceipt(text);
  if (!receipt) keepDamaged(t("Damaged.card"), text);
  return receipt;
}

/** Marks an update that players must not notice. */
export const UNANNOUNCED = "senretsuUnannounced";

const isConcealed = (receipt: Receipt, who: string): boolean =>
  !receipt.cast.find(({ id }) => id === who)?.pc && !world().settings.get(SYSTEM, "openNumbers");

/** Dice that players may not see: beside the card's totals they would give a monster's numbers, or presence, away. */
function isSecret(receipt: Receipt, { question: { step, who, inputs } }: Thrown): boolean {
  if (isSecretCall(receipt) || isBackstage(receipt) || isBystander(receipt, who)) return true;
  const isQuietTie = receipt.lines.some((line) => line.type === "note" && line.who === who && line.gmOnly);
  if (step === "tie") return isQuietTie;
  if (inputs.kind === "plain") return receipt.cast.some(({ id, hidden }) => id === who && hidden);
  return (inputs.kind === "chain" || step === "armour") && isConcealed(receipt, who);
}

const modeOf = ({ mode, receipt }: Job): Mode => (mode === "public" && receipt && isBackstage(receipt) ? "gm" : mode);

/** While a self roll waits for an answer the GMs read it too, since one of them may have to give it. */
function readersOf(job: Job): string[] {
  if (modeOf(job) === "public") return [];
  return job.mode === "self" ? [...new Set([job.sender, ...(isWaiting(job) ? gmIds() : [])])] : gmIds();
}

/** Otherwise the readers stay as they are, since a GM may have revealed the card or made it private. */
function changesReaders(job: Job, receipt: Receipt, shown: CardData | null): boolean {
  if (job.mode !== "public" || !shown) return job.mode === "self";
  const earlier = receiptIn(shown);
  return earlier !== null && isBackstage(receipt) !== isBackstage(earlier);
}

/** Players see only who has rolled, so a card that still asks the same of them has not changed in their eyes. */
function changesOnlySecrets(receipt: Receipt, state: CardState, shown: CardData | null): boolean {
  const earlier = isSecretCall(receipt) && shown?.state === state && receiptIn(shown);
  return earlier ? earlier.prompts.length === receipt.prompts.length : false;
}

/** The action stands, but the chat no longer says what has happened. */
async function warnIfRefused(write: Promise<unknown>, hasLanded: (result: unknown) => boolean): Promise<void> {
  const result = await write.catch((error: unknown) => console.warn(error));
  if (!hasLanded(result)) notify("warn", t("Notice.cardRefused"));
}

function updateCard(
  message: ChatMessage.Implementation,
  update: { system: { state: CardState; receipt?: string } },
  options: object = {},
): Promise<void> {
  const { state, receipt } = update.system;
  return warnIfRefused(message.update(update as ChatMessage.UpdateData, options), () => {
    const shown = cardData(world().messages.get(message.id ?? ""));
    return !shown || (shown.state === state && shown.receipt === (receipt ?? shown.receipt));
  });
}

/** Modules find a portrait, or whose dice to hide, by these ids. They would give a hidden fighter away. */
function speakerOf(place: string, receipt: Receipt): object {
  const member = receipt.cast.find(({ id }) => id === titleOf(receipt)?.who);
  if (!member || member.hidden) return { alias: t("Common.referee") };
  const actor = actorAt(member.uuid);
  const token =
    combatAt(place)?.combatants.get(member.id)?.token ?? actor?.token ?? actor?.getActiveTokens(true, true)[0];
  const onMap = token && !token.hidden && { token: token.id, scene: token.parent?.id };
  return { alias: member.name, actor: actor?.id, ...onMap };
}

async function createCard(place: string, job: Job, receipt: Receipt, fields: object): Promise<void> {
  const { users, user } = world();
  const data = foundry.utils.mergeObject(fields, {
    _id: job.id,
    type: "card",
    author: users.get(job.sender)?.id ?? user.id,
    speaker: speakerOf(place, receipt),
    content: placeholder(t("Common.referee")),
    whisper: readersOf(job),
    blind: job.mode === "blind",
    system: { place },
  });
  const options = { keepId: true, ...modeOption(modeOf(job)) };
  await warnIfRefused(ChatMessage.implementation.create(data as ChatMessage.CreateData, options), Boolean);
}

/** Secret dice that this tab has shown, by card. They are not in the card's own list, which tells for the others. */
const shownSecrets = new Map<string, number>();

async function showSecretDice(card: string, secret: Thrown[]): Promise<void> {
  if (!diceSoNice()) return;
  for (const thrown of secret.slice(shownSecrets.get(card))) showToGms(await restoreRoll(thrown, false));
  if (secret.length > 0) shownSecrets.set(card, secret.length);
}

const openDice = ({ dice }: Job, receipt: Receipt): Thrown[] => dice.filter((thrown) => !isSecret(receipt, thrown));

const hasNewDice = (job: Job, receipt: Receipt): boolean =>
  openDice(job, receipt).length > (world().messages.get(job.id)?.rolls.length ?? 0);

async function writeCard(place: string, job: Job, receipt: Receipt, state: CardState): Promise<void> {
  const message = world().messages.get(job.id);
  const rolls = await Promise.all(
    openDice(job, receipt).map((thrown) => restoreRoll(thrown, !isConcealed(receipt, thrown.question.who))),
  );
  const heading = { ...receipt, prompts: [], lines: receipt.lines.filter(({ type }) => type === "title") };
  const text = state === "rolling" ? (cardData(message)?.receipt ?? JSON.stringify(heading)) : JSON.stringify(receipt);
  const fields = {
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    system: { state, receipt: text },
    // Core plays it whenever it notifies of the card, which each seat has it do again after an update.
    sound: hasNewDice(job, receipt) ? CONFIG.sounds.dice : null,
  };
  if (!message) return createCard(place, job, receipt, fields);
  const readers = changesReaders(job, receipt, cardData(message)) && { whisper: readersOf(job) };
  const isUnannounced = changesOnlySecrets(receipt, state, cardData(message));
  await updateCard(message, { ...fields, ...readers }, isUnannounced ? { [UNANNOUNCED]: true } : {});
}

/** With no dice to wait for, a card is posted once, finished. Core has had faults with one that is updated at once. */
export async function showCard(place: string, job: Job, state: CardState, isHurried: boolean): Promise<void> {
  const { receipt } = job;
  if (!receipt) return;
  if (state !== "rolling") return writeCard(place, job, receipt, state);
  await showSecretDice(
    job.id,
    job.dice.filter((thrown) => isSecret(receipt, thrown)),
  );
  if (!isHurried && waitsForDice() && hasNewDice(job, receipt))
    await whileDiceRoll(job.id, () => writeCard(place, job, receipt, state));
}

export async function markCard(card: string, state: CardState): Promise<void> {
  const message = world().messages.get(card);
  const update = { system: { state }, sound: null };
  if (message) await updateCard(message, update);
}
