// Posts and updates the chat message of a job. Who may read it, and see which dice, is the view's to say.
import type { Job, Thrown } from "../../referee/job";
import type { CardState, Receipt } from "../../referee/receipt";
import type { Fight } from "../../rules/common/fight";
import { isTrade } from "../../rules/common/trades";
import {
  changesOnlySecrets,
  changesReaders,
  headingOnly,
  isConcealed,
  modeOf,
  openDice,
  readersOf,
  secretDice,
  speakerOf,
} from "../../view/cards/secrets";
import { modeOption } from "../core/generation";
import { actorAt, gmIds, notify, t, viewer, world } from "../core/system";
import { diceSoNice, showToGms, waitsForDice, whileDiceRoll } from "../dice/animation";
import { restoreRoll } from "../dice/throw";
import { CardData } from "../models/records";
import { sceneText } from "./card-scenes";
import { cardData, placeholder, receiptIn, UNANNOUNCED } from "./cards";
import { combatOf } from "./encounter-data";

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

/** Modules find a portrait, or whose dice to hide, by these ids. */
function speakerData(fightId: string, receipt: Receipt): ChatMessage.CreateData["speaker"] {
  const member = speakerOf(receipt);
  if (!member) return { alias: t("Common.referee") };
  const actor = actorAt(member.uuid);
  const combatant = combatOf(fightId)?.combatants.get(member.id);
  const token = combatant?.token ?? actor?.token ?? actor?.getActiveTokens(true, true)[0];
  const speaker = { alias: member.name, actor: actor?.id };
  return token && !token.hidden ? { ...speaker, token: token.id, scene: token.parent?.id } : speaker;
}

async function createCard(fightId: string, job: Job, receipt: Receipt, fields: object): Promise<void> {
  const { users, user } = world();
  // An author can delete a message, and the record of a trade is not the trader's to remove.
  const author = isTrade(job.action) ? user : (users.get(job.sender) ?? user);
  const data = foundry.utils.mergeObject(fields, {
    _id: job.id,
    type: "card",
    author: author.id,
    speaker: speakerData(fightId, receipt),
    content: placeholder(t("Common.referee")),
    whisper: readersOf(job, gmIds()),
    blind: modeOf(job) === "blind",
    system: { place: fightId },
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

const hasNewDice = (job: Job, receipt: Receipt): boolean =>
  openDice(job.dice, receipt, viewer()).length > (world().messages.get(job.id)?.rolls.length ?? 0);

/** As a message stores them. */
async function rollsOf(job: Job, receipt: Receipt): Promise<string[]> {
  const restore = (thrown: Thrown): Promise<Roll> =>
    restoreRoll(thrown, !isConcealed(receipt, thrown.question.who, viewer()));
  const rolls = await Promise.all(openDice(job.dice, receipt, viewer()).map(restore));
  return rolls.map((roll) => JSON.stringify(roll));
}

/** While its dice roll, a card goes on showing what it showed before. */
function receiptText(receipt: Receipt, state: CardState, shown: CardData | null): string {
  if (state !== "rolling") return JSON.stringify(receipt);
  return shown?.receipt ?? JSON.stringify(headingOnly(receipt));
}

async function writeCard(
  fightId: string,
  job: Job,
  receipt: Receipt,
  state: CardState,
  written?: Fight,
): Promise<void> {
  const message = world().messages.get(job.id);
  const rolls = await rollsOf(job, receipt);
  const shown = cardData(message);
  const scene = state === "done" && sceneText(fightId, job, written);
  const fields = {
    rolls,
    system: { state, receipt: receiptText(receipt, state, shown), ...(scene && { scene }) },
    // Core plays it whenever it notifies of the card, which each seat has it do again after an update.
    sound: hasNewDice(job, receipt) ? CONFIG.sounds.dice : null,
  };
  if (!message) return createCard(fightId, job, receipt, fields);

  const earlier = shown && receiptIn(shown);
  const readers = changesReaders(job, receipt, earlier) ? { whisper: readersOf(job, gmIds()) } : {};
  const isUnannounced = earlier && shown?.state === state && changesOnlySecrets(earlier, receipt);
  await updateCard(message, { ...fields, ...readers }, isUnannounced ? { [UNANNOUNCED]: true } : {});
}

/** With no dice to wait for, a card is posted once, finished. Core has had faults with one that is updated at once. */
export async function showCard(
  fightId: string,
  job: Job,
  state: CardState,
  isHurried: boolean,
  written?: Fight,
): Promise<void> {
  const { receipt } = job;
  if (!receipt) return;
  if (state !== "rolling") return writeCard(fightId, job, receipt, state, written);
  await showSecretDice(job.id, secretDice(job.dice, receipt, viewer()));
  if (!isHurried && waitsForDice() && hasNewDice(job, receipt))
    await whileDiceRoll(job.id, () => writeCard(fightId, job, receipt, state));
}

export async function markCard(card: string, state: CardState): Promise<void> {
  const message = world().messages.get(card);
  const update = { system: { state }, sound: null };
  if (message) await updateCard(message, update);
}
