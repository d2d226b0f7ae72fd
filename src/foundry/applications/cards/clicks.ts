// What the buttons of an action's card do, in the chat and, while it waits, in the tracker.
import * as v from "valibot";
import { fightersNamed } from "../../../referee/job";
import { isOvertaken } from "../../../referee/ledger";
import type { Receipt } from "../../../referee/receipt";
import { refuseFirmly, type Reply } from "../../../referee/requests";
import type { Fight } from "../../../rules/common/fight";
import { readStored } from "../../../rules/common/stored";
import type { Correction } from "../../../view/cards/correction";
import { reasonText } from "../../../view/viewer";
import { notify, t, viewer, world } from "../../core/system";
import { reported, request } from "../../net/requests";
import { loadFight } from "../../store/fights";
import { ledgerOf } from "../../store/ledgers";
import { requestAction } from "../shared/act";
import { askForm } from "../shared/dialogs";
import type { CardClick } from "../shared/dom";
import { openRules } from "../shared/journals";

export interface ClickedCard {
  fightId: string;
  /** The id of its chat message. */
  card: string;
  receipt: Receipt;
}

/** Outside an encounter, a fight holds only those on the card and any `others`. */
function fightFor({ fightId, receipt }: ClickedCard, others: string[] = []): Fight | null {
  return loadFight(fightId, receipt.game, [...receipt.cast.map(({ id }) => id), ...others]);
}

const answersSchema = v.record(v.string(), v.string());

function answer(clicked: ClickedCard, data: DOMStringMap): Promise<Reply> {
  const { fightId, card } = clicked;
  const answers = readStored(answersSchema, data.answers) ?? {};
  return request(fightFor(clicked), { kind: "answer", fightId, card, answers });
}

async function undoCard(clicked: ClickedCard): Promise<void> {
  const { fightId, card } = clicked;
  const undone = ledgerOf(fightId).undoneWith(card, fightId);
  const named = undone.flatMap(({ action }) => fightersNamed(action));
  const fight = fightFor(clicked, named);
  const { amend } = await import("./amending");
  reported(fight, await amend(fight, { kind: "undo", fightId, card }));
}

/** Gives the cause if it is one that the GM can mend in the form, which then comes back. */
async function sendCorrection(
  fight: Fight,
  { fightId, card }: ClickedCard,
  correction: Correction,
): Promise<string | null> {
  const { amend } = await import("./amending");
  const reply = await amend(fight, { kind: "correct", fightId, card, ...correction });
  if (!reply || reply.ok) return null;
  const cause = reasonText(viewer(), fight, reply.reason);
  if (reply.reason.key === "ruledOnAMiss") return cause;
  const isInTheWay = reply.reason.key.startsWith("undoChanged");
  notify("warn", isInTheWay ? t("Correct.inTheWay", { change: cause }) : cause);
  return null;
}

async function correctCard(clicked: ClickedCard): Promise<void> {
  const ledger = ledgerOf(clicked.fightId);
  const entries = ledger.since(clicked.card);
  const job = ledger.jobs.find(({ id }) => id === clicked.card) ?? entries.at(-1);
  // A correction can give the action to any other target.
  const everyone = world().actors.map(({ uuid }) => uuid);
  const fight = job && fightFor(clicked, [...fightersNamed(job.action), ...everyone]);
  if (!job || !fight) return void reported(null, refuseFirmly("cannotUndo"));
  if (isOvertaken(entries)) return void reported(null, refuseFirmly("notLatest"));

  const { correctable, correctionForm, correctionOf } = await import("../../../view/cards/correction");
  const shown = await correctable(job, entries, fight);
  await askForm(correctionForm(shown, fight, viewer()), {
    objection: (values) => sendCorrection(fight, clicked, correctionOf(shown, values)),
  });
}

/** The action that a note on the card offers. Its type comes from the stored receipt, so only its schema can check it. */
async function followUp(clicked: ClickedCard, { type, who }: DOMStringMap): Promise<Reply> {
  const fight = fightFor(clicked);
  if (!fight) return reported(null, refuseFirmly("encounterGone"));
  return requestAction({ fightId: clicked.fightId, fight }, { type, targets: [who] });
}

type CardButton = "answer" | "cancelCard" | "cardRule" | "undoCard" | "correctCard" | "followUp";

export function cardClicks(cardAt: (button: HTMLElement) => ClickedCard | null): Record<CardButton, CardClick> {
  const withCard =
    (work: (clicked: ClickedCard, data: DOMStringMap) => Promise<unknown>): CardClick =>
    async (data, button) => {
      const clicked = cardAt(button);
      if (clicked) await work(clicked, data);
    };
  return {
    answer: withCard(answer),
    cancelCard: withCard(({ fightId, card }) => request(null, { kind: "cancel", fightId, card })),
    cardRule: withCard(({ receipt }, { rule }) => openRules(receipt.game, rule)),
    undoCard: withCard(undoCard),
    correctCard: withCard(correctCard),
    followUp: withCard(followUp),
  };
}
