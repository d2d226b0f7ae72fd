// The GM's side of an undo or a correction: the referee says what it would cost, and the GM is asked.
import { holdsUp } from "../../../referee/job";
import { isKept, movesTheTurn } from "../../../referee/kept";
import type { Entry } from "../../../referee/ledger";
import {
  type Loss,
  lossKey,
  type Refusal,
  refuseFirmly,
  type Reply,
  type SentRequest,
} from "../../../referee/requests";
import { RULE_SETS } from "../../../rules";
import type { Fight } from "../../../rules/common/fight";
import { isAction, type ReasonKey } from "../../../rules/common/rule-set";
import { joinList } from "../../../text/translate";
import { lossTexts } from "../../../view/cards/losses";
import { reasonText } from "../../../view/viewer";
import { notify, t, viewer } from "../../core/system";
import { numbered, reported, request, type Unsent } from "../../net/requests";
import { send } from "../../net/socket";
import type { LoadedFight } from "../../store/fights";
import { ledgerOf } from "../../store/ledger-reads";
import { confirmAllowing } from "../shared/act";
import { confirm, confirmList } from "../shared/dialogs";

type Amendment = Unsent<Extract<SentRequest, { kind: "undo" | "correct" }>>;

/** What a request says when it is sent again, because the GM has agreed. */
type Agreement = { accepted: string[] } | { force: true } | { byDifference: true };

async function agreeToLosses(fight: Fight, amendment: Amendment, key: ReasonKey, losses: Loss[]): Promise<boolean> {
  const { kind, fightId, card } = amendment;
  const lost = lossTexts(losses, ledgerOf(fightId).since(card), fight, viewer());
  const intro = t(key === "setsAside" ? "Confirm.setsAside" : `Confirm.takesMore.${kind}`);
  return confirmList(t(`Card.${kind}`), intro, lost, t(`Confirm.takesMoreYes.${kind}`));
}

/** What the action changed has been changed again or is gone, so it cannot simply be put back. */
function agreeToInexactUndo(fight: Fight, reason: Refusal): Promise<boolean> {
  const isGone = reason.key === "undoGone";
  const question = t(isGone ? "Confirm.undoRest" : "Confirm.difference", reason.data);
  const yes = t(isGone ? "Confirm.undoRestYes" : "Confirm.giveBack");
  return confirm(t("Card.undo"), `${reasonText(viewer(), fight, reason)} ${question}`, yes);
}

async function askAgreement(fight: Fight, amendment: Amendment, reason: Refusal): Promise<Agreement | null> {
  const { key, losses } = reason;
  if (losses) return (await agreeToLosses(fight, amendment, key, losses)) ? { accepted: losses.map(lossKey) } : null;
  if (amendment.kind === "correct") return (await confirmAllowing(fight, reason)) ? { force: true } : null;
  return (await agreeToInexactUndo(fight, reason)) ? { byDifference: true } : null;
}

async function sendUntilSettled(fight: Fight | null, amendment: Amendment): Promise<Reply | null> {
  const reply = await send(numbered(amendment));
  if (reply.ok || reply.reason.firm || !fight) return reply;
  const agreement = await askAgreement(fight, amendment, reply.reason);
  return agreement && sendUntilSettled(fight, { ...amendment, ...agreement });
}

/** Null if the GM thinks better of it. Whatever happens while a question is open is asked about in its turn. */
export const amend = (fight: Fight | null, amendment: Amendment): Promise<Reply | null> =>
  sendUntilSettled(fight, { ...amendment, accepted: [] });

/** The end of a round goes with the action before it, and settings are passed over and stay on. */
function latestStep(fightId: string): Entry | null {
  for (const entry of ledgerOf(fightId).entries()) {
    const { isSetting } = RULE_SETS[entry.game].handler(entry.action);
    if (!entry.automatic && !isSetting) return entry;
  }
  return null;
}

/** What has happened since the end of a fight is not in its ledger, and is what the GM may mean. */
const agreeToResume = (): Promise<boolean> =>
  confirm(t("Tracker.phase.over"), t("Confirm.undoEnd"), t("Confirm.resumeYes"));

/** Cancels what is waiting, or else undoes the newest action. */
export async function undoLatest({ fightId, fight }: LoadedFight): Promise<Reply | null> {
  const waiting = ledgerOf(fightId).jobs.find(holdsUp);
  if (waiting) return request(fight, { kind: "cancel", fightId, card: waiting.id });
  const entry = latestStep(fightId);
  if (!entry) return reported(fight, refuseFirmly("nothingToUndo"));
  if (isAction(entry.action, "end") && !(await agreeToResume())) return null;
  const reply = reported(fight, await amend(fight, { kind: "undo", fightId, card: entry.id }));
  if (reply?.ok && isKept(entry) && !entry.receipt) {
    // It has no card to show that it is undone.
    const what = joinList(t, lossTexts([{ entry: entry.id }], [entry], fight, viewer()));
    notify("info", t("Notice.undone", { what }));
  }
  return reply;
}

function firstStepOfLatestRound(fightId: string): Entry | null {
  let first: Entry | null = null;
  for (const entry of ledgerOf(fightId).entries()) {
    if (isKept(entry) && !movesTheTurn(entry)) continue;
    if (first && entry.round !== first.round) break;
    first = entry;
  }
  return first;
}

/** Goes back to the start of this round, or of the one before if nothing has happened in this one. */
export async function undoRound({ fightId, fight }: LoadedFight): Promise<Reply | null> {
  const first = firstStepOfLatestRound(fightId);
  if (!first) return reported(fight, refuseFirmly("nothingToUndo"));
  return reported(fight, await amend(fight, { kind: "undo", fightId, card: first.id, whole: true }));
}
