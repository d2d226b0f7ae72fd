// The GM's side of an undo or a correction: the referee says what it would cost, and the GM is asked.
import { holdsUp } from "../../referee/job";
import { isKept, movesTheTurn } from "../../referee/kept";
import { lossKey, type Refusal, refuseFirmly, type Reply, type SentRequest } from "../../referee/requests";
import type { Fight } from "../../rules/common/fight";
import { lossTexts } from "../../view/losses";
import { listOf, reasonText } from "../../view/viewer";
import { confirm, confirmList } from "../apps/dialogs";
import { notify, t, viewer } from "../system";
import type { Placed } from "./fights";
import { confirmAllowing, numbered, reported, request, type Unsent } from "./requests";
import { send } from "./socket";
import { ledgerAt } from "./store";

type Amendment = Unsent<Extract<SentRequest, { kind: "undo" | "correct" }>>;

/** What to add to the request if the GM agrees, or else null. */
async function agreement(fight: Fight, { kind, place, card }: Amendment, reason: Refusal): Promise<object | null> {
  const title = t(kind === "undo" ? "Card.undo" : "Card.correct");
  if (reason.losses) {
    const lost = lossTexts(reason.losses, ledgerAt(place).since(card), fight, viewer());
    const intro = t(reason.key === "setsAside" ? "Confirm.setsAside" : `Confirm.takesMore.${kind}`);
    const agrees = await confirmList(title, intro, lost, t(`Confirm.takesMoreYes.${kind}`));
    return agrees ? { accepted: reason.losses.map(lossKey) } : null;
  }
  if (kind === "correct") return (await confirmAllowing(fight, reason)) ? { force: true } : null;
  const [ask, yes] = reason.key === "undoGone" ? ["undoRest", "undoRestYes"] : ["difference", "giveBack"];
  const question = `${reasonText(viewer(), fight, reason)} ${t(`Confirm.${ask}`, reason.data)}`;
  return (await confirm(title, question, t(`Confirm.${yes}`))) ? { byDifference: true } : null;
}

/** Null if the GM thinks better of it. Whatever happens while a question is open is asked about in its turn. */
export async function amend(fight: Fight | null, amendment: Amendment): Promise<Reply | null> {
  for (let asked: Amendment = { ...amendment, accepted: [] }; ;) {
    const reply = await send(numbered(asked));
    if (reply.ok || reply.reason.firm || !fight) return reply;
    const agreed = await agreement(fight, asked, reply.reason);
    if (!agreed) return null;
    asked = { ...asked, ...agreed };
  }
}

/** These are no step of the fight, so going back a turn passes over them and leaves them on. */
const STANDING_ORDERS = ["configure", "standing", "exempt"];

/** Cancels what is waiting, or else undoes the newest action. The end of a round goes with the action before it. */
export async function undoLatest({ place, fight }: Placed): Promise<unknown> {
  const ledger = ledgerAt(place);
  const waiting = ledger.jobs.find(holdsUp);
  if (waiting) return request(fight, { kind: "cancel", place, card: waiting.id });
  for (const entry of ledger.entries()) {
    if (entry.automatic || STANDING_ORDERS.includes(entry.action.type)) continue;
    // What has happened since the end is not in this list, and is what the GM may mean.
    const resumes = entry.action.type === "end";
    if (resumes && !(await confirm(t("Tracker.phase.over"), t("Confirm.undoEnd"), t("Confirm.resumeYes")))) return null;
    const reply = reported(fight, await amend(fight, { kind: "undo", place, card: entry.id }));
    // It has no card to show that it is undone.
    const what = listOf(t, lossTexts([{ entry: entry.id }], [entry], fight, viewer()));
    return reply?.ok && isKept(entry) && notify("info", t("Notice.undone", { what }));
  }
  return reported(fight, refuseFirmly("nothingToUndo"));
}

/** Goes back to the start of this round, or of the one before if nothing has happened in this one. */
export async function undoRound({ place, fight }: Placed): Promise<unknown> {
  const steps = [...ledgerAt(place).entries()].filter((entry) => !isKept(entry) || movesTheTurn(entry));
  const first = steps.findLast(({ round }) => round === steps[0]?.round);
  if (!first) return reported(fight, refuseFirmly("nothingToUndo"));
  return reported(fight, await amend(fight, { kind: "undo", place, card: first.id, whole: true }));
}
