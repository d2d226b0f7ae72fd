// Closes the cards, and deletes the copies, that a deletion or a lost write has left behind.
import { isWaiting } from "../../referee/job";
import { WORLD } from "../../referee/requests";
import { lazily } from "../core/lazily";
import { SYSTEM, world } from "../core/system";
import { CardData } from "../models/records";
import { asReferee, senderOf } from "../net/writer";
import { cardData } from "../store/cards";
import { sweepCopies } from "../store/copies";

/** Only the writer comes to these, and it has loaded them with the referee. */
const cardWrites = lazily(() => import("../store/card-writes"));
const ledgerReads = lazily(() => import("../store/ledger-reads"));

/** A GM who deletes a waiting card cancels its action. After a cleared chat, or a player's deletion, it comes back. */
export function followDeletedCard(
  message: ChatMessage.Implementation,
  deleteAll: boolean,
  user: User.Implementation,
): void {
  const fightId = cardData(message)?.fightId;
  if (!fightId) return;
  const cancels = user.isGM && !deleteAll;
  asReferee(async (referee) => {
    // A card is shown before its commit is closed, and until then only the commit has its job.
    const ledger = (await ledgerReads()).ledgerOf(fightId);
    const { jobs } = ledger.commit ?? ledger;
    if (!jobs.some((job) => job.id === message.id && isWaiting(job))) return;
    const cancel = { kind: "cancel", id: foundry.utils.randomID(), fightId, card: message.id };
    await (cancels ? referee.submit(cancel, senderOf(user)) : referee.recover(fightId));
  });
}

const isOpen = (card: CardData | null): card is CardData => card?.state === "waiting" || card?.state === "rolling";

/** Clears away what deleted encounters have left: monsters' copies and open cards. */
export async function clearAway(): Promise<void> {
  const { combats, messages } = world();
  await sweepCopies((copy) => !combats.has(copy.getFlag(SYSTEM, "encounter") ?? ""));
  const { markCard } = await cardWrites();
  for (const message of messages.contents) {
    const card = cardData(message);
    if (isOpen(card) && card.fightId !== WORLD && !combats.some(({ uuid }) => uuid === card.fightId))
      await markCard(message.id, "cancelled");
  }
}

/** A card stays open if the tab that finished its action never learnt that it had been stored, or if its job is lost. */
export async function finishOpenCards(): Promise<void> {
  const [{ markCard, showCard }, { ledgerOf }] = await Promise.all([cardWrites(), ledgerReads()]);
  for (const message of world().messages.contents) {
    const card = cardData(message);
    const ledger = isOpen(card) && ledgerOf(card.fightId);
    // A commit may be correcting it just now.
    if (!card || !ledger || ledger.commit || ledger.jobs.some(({ id }) => id === message.id)) continue;
    const entry = ledger.since(message.id).at(-1);
    if (entry) await showCard(card.fightId, entry, "done", true);
    else if (card.state === "waiting") await markCard(message.id, "cancelled");
  }
}
