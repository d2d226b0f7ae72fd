import * as v from "valibot";
import { fightersNamed } from "../../referee/job";
import { isOvertaken } from "../../referee/ledger";
import { type Receipt, titleOf } from "../../referee/receipt";
import { refuseFirmly, WORLD } from "../../referee/requests";
import type { Fight } from "../../rules/common/fight";
import { readStored } from "../../rules/common/stored";
import { cardView } from "../../view/card";
import type { Values } from "../../view/forms";
import { reasonText } from "../../view/viewer";
import { openRules } from "../journals";
import type { CardData } from "../models/records";
import { notify, renderTemplate, t, viewer, world } from "../system";
import { amend } from "../table/amending";
import { receiptIn } from "../table/cards";
import { combatAt, loadFight } from "../table/fights";
import { act, reported, request } from "../table/requests";
import { ledgerAt } from "../table/store";
import { inChat } from "./chat-log";
import { askForm } from "./dialogs";
import { type Clicks, onClicks, supportKeyboard } from "./dom";
import type { OwnContent } from "./message-content";
import { watchPresses } from "./presses";

const answersSchema = v.record(v.string(), v.string());

function fightFor(place: string, { game, cast }: Receipt, more: string[] = []): Fight | null {
  return loadFight(place, game, [...cast.map(({ id }) => id), ...more]);
}

async function undoCard(place: string, card: string, receipt: Receipt): Promise<void> {
  const named = ledgerAt(place)
    .undoneWith(card, place)
    .flatMap(({ action }) => fightersNamed(action));
  const fight = fightFor(place, receipt, named);
  reported(fight, await amend(fight, { kind: "undo", place, card }));
}

async function correctCard(place: string, card: string, receipt: Receipt): Promise<void> {
  const ledger = ledgerAt(place);
  const entries = ledger.since(card);
  const job = ledger.jobs.find(({ id }) => id === card) ?? entries.at(-1);
  const fight =
    job && fightFor(place, receipt, [...fightersNamed(job.action), ...world().actors.map(({ uuid }) => uuid)]);
  if (!job || !fight) return void reported(null, refuseFirmly("cannotUndo"));
  if (isOvertaken(entries)) return void reported(null, refuseFirmly("notLatest"));
  const { correctable, correctionForm, correctionOf } = await import("../../view/correction");
  const shown = await correctable(job, entries, fight);
  const send = async (values: Values): Promise<string | null> => {
    const reply = await amend(fight, { kind: "correct", place, card, ...correctionOf(shown, values) });
    if (reply?.ok === false && reply.reason.key === "ruledOnAMiss") return reasonText(viewer(), fight, reply.reason);
    if (reply?.ok === false && reply.reason.key.startsWith("undoChanged"))
      notify("warn", t("Correct.inTheWay", { change: reasonText(viewer(), fight, reply.reason) }));
    else reported(fight, reply);
    return null;
  };
  await askForm(correctionForm(shown, fight, viewer()), { objection: send });
}

/** The buttons of a card, which the tracker also shows while it waits. */
export function cardClicks(
  find: (button: HTMLElement) => { place: string; card: string; receipt: Receipt } | null,
): Clicks {
  const on =
    (work: (place: string, card: string, receipt: Receipt, data: DOMStringMap) => Promise<unknown>): Clicks[string] =>
    (data, button) => {
      const found = find(button);
      return found && work(found.place, found.card, found.receipt, data);
    };
  return {
    answer: on((place, card, receipt, { answers }) =>
      request(fightFor(place, receipt), {
        kind: "answer",
        place,
        card,
        answers: readStored(answersSchema, answers) ?? {},
      }),
    ),
    cancelCard: on((place, card) => request(null, { kind: "cancel", place, card })),
    cardRule: on((_place, _card, { game }, { rule }) => openRules(game, rule)),
    undoCard: on(undoCard),
    correctCard: on(correctCard),
    followUp: on(async (place, _card, receipt, { type, who }) => {
      const fight = fightFor(place, receipt);
      return fight ? act({ place, fight }, { type, targets: [who] }) : reported(null, refuseFirmly("encounterGone"));
    }),
  };
}

function toolsOf({ place, state }: CardData, receipt: Receipt): object | null {
  if (!world().user.isGM || (place !== WORLD && !combatAt(place))) return null;
  const [done, waiting] = [state === "done", state === "waiting"];
  const hasResult =
    titleOf(receipt)?.label !== "wrapUp" &&
    receipt.lines.some((line) =>
      line.type === "note" ? line.key === "tie" : ["roll", "amount", "dealt"].includes(line.type),
    );
  return { place, undo: done, cancel: waiting, correct: (done || waiting) && hasResult };
}

/** The ledger's copy of a damaged card's receipt is enough to undo or cancel it. */
function receiptInLedger(place: string, card: string): Receipt | null {
  const ledger = ledgerAt(place);
  return (ledger.jobs.find(({ id }) => id === card) ?? ledger.since(card).at(-1))?.receipt ?? null;
}

export async function drawCard(card: string, data: CardData): Promise<OwnContent> {
  const { place, state } = data;
  const shown = receiptIn(data);
  const receipt = shown ?? receiptInLedger(place, card);
  const tools = receipt && toolsOf(data, receipt);
  return {
    html: await renderTemplate("card", { ...cardView(shown, state, viewer()), tools }),
    listen(content) {
      onClicks(
        content,
        cardClicks(() => receipt && { place, card, receipt }),
      );
      supportKeyboard(content);
      watchPresses(content);
    },
  };
}

/** Cards are drawn once, so those of a deleted encounter would go on offering what can no longer be done. */
export function registerCardTools(): void {
  Hooks.on("deleteCombat", ({ uuid }) => {
    for (const button of inChat(`.sr-card [data-place="${uuid}"]`)) button.remove();
  });
}
