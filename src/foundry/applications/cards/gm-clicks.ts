// The GM's buttons on a card that undo its action, correct it or follow it up.
import { fightersNamed } from "../../../referee/job";
import { isOvertaken } from "../../../referee/ledger";
import { refuseFirmly } from "../../../referee/requests";
import { type Fight, findFighter } from "../../../rules/common/fight";
import { correctable, type Correction, correctionForm, correctionOf } from "../../../view/cards/correction";
import { reasonText } from "../../../view/viewer";
import { notify, t, viewer, world } from "../../core/system";
import { reported } from "../../net/requests";
import type { LoadedFight } from "../../store/fights";
import { ledgerOf } from "../../store/ledger-reads";
import { requestAction } from "../shared/act";
import { askForm } from "../shared/dialogs";
import { offerContextOf } from "../shared/offer-context";
import { takeOffer } from "../shared/take-offer";
import { amend } from "./amending";
import { type ClickedCard, fightFor } from "./clicks";

export async function undoCard(clicked: ClickedCard): Promise<void> {
  const { fightId, card } = clicked;
  const undone = ledgerOf(fightId).undoneWith(card, fightId);
  const named = undone.flatMap(({ action }) => fightersNamed(action));
  const fight = fightFor(clicked, named);
  reported(fight, await amend(fight, { kind: "undo", fightId, card }));
}

/** Gives the cause if it is one that the GM can mend in the form, which then comes back. */
async function sendCorrection(
  fight: Fight,
  { fightId, card }: ClickedCard,
  correction: Correction,
): Promise<string | null> {
  const reply = await amend(fight, { kind: "correct", fightId, card, ...correction });
  if (!reply || reply.ok) return null;
  const cause = reasonText(viewer(), fight, reply.reason);
  if (reply.reason.key === "ruledOnAMiss") return cause;
  const isInTheWay = reply.reason.key.startsWith("undoChanged");
  notify("warn", isInTheWay ? t("Correct.inTheWay", { change: cause }) : cause);
  return null;
}

export async function correctCard(clicked: ClickedCard): Promise<void> {
  const ledger = ledgerOf(clicked.fightId);
  const entries = ledger.since(clicked.card);
  const job = ledger.jobs.find(({ id }) => id === clicked.card) ?? entries.at(-1);
  // A correction can give the action to any other target.
  const everyone = world().actors.map(({ uuid }) => uuid);
  const fight = job && fightFor(clicked, [...fightersNamed(job.action), ...everyone]);
  if (!job || !fight) return void reported(null, refuseFirmly("cannotUndo"));
  if (isOvertaken(entries)) return void reported(null, refuseFirmly("notLatest"));

  const shown = await correctable(job, entries, fight);
  await askForm(correctionForm(shown, fight, viewer()), {
    objection: (values) => sendCorrection(fight, clicked, correctionOf(shown, values)),
  });
}

async function askWhatToReveal(loaded: LoadedFight, who: string | undefined): Promise<void> {
  const monster = findFighter(loaded.fight, who);
  if (monster) await takeOffer(offerContextOf(loaded, monster), "reveal");
  else reported(null, refuseFirmly("targetGone"));
}

/** The action that a note on the card offers. Its type comes from the stored receipt, so only its schema can check it. */
export async function followUp(clicked: ClickedCard, { type, who }: DOMStringMap): Promise<unknown> {
  const fight = fightFor(clicked);
  if (!fight) return reported(null, refuseFirmly("encounterGone"));
  if (type === "reveal") return askWhatToReveal({ fightId: clicked.fightId, fight }, who);
  return requestAction({ fightId: clicked.fightId, fight }, { type, targets: [who] });
}
