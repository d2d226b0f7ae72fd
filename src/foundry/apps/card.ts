import { fightersNamed, type Job } from "../../referee/job";
import { isOvertaken } from "../../referee/ledger";
import { type Receipt, titleOf } from "../../referee/receipt";
import { refuseFirmly, WORLD } from "../../referee/requests";
import type { Fight } from "../../rules/common/fight";
import { cardView } from "../../view/card";
import { openRules } from "../journals";
import type { CardData } from "../models/records";
import { renderTemplate, viewer, world } from "../system";
import { combatAt, loadFight } from "../table/fights";
import { act, confirmUndoing, reported, request, undo } from "../table/requests";
import { ledgerAt } from "../table/store";
import { askForm } from "./dialogs";
import { type Clicks, onClicks, supportKeyboard } from "./dom";
import type { OwnContent } from "./message-content";

function fightFor(place: string, { game, cast }: Receipt, more: string[] = []): Fight | null {
  return loadFight(place, game, [...cast.map(({ id }) => id), ...more]);
}

async function undoCard(place: string, card: string, receipt: Receipt): Promise<void> {
  const taken = ledgerAt(place)
    .undoneWith(card, place)
    .filter(({ automatic, id }) => !automatic || id === card);
  if (taken.length > 1 && !(await confirmUndoing(taken))) return;
  await undo(fightFor(place, receipt), place, card);
}

async function correctCard(place: string, card: string, receipt: Receipt): Promise<void> {
  const ledger = ledgerAt(place);
  const entries = ledger.since(card);
  const job: Job | undefined = ledger.jobs.find(({ id }) => id === card) ?? entries.at(-1);
  const fight =
    job && fightFor(place, receipt, [...fightersNamed(job.action), ...world().actors.map(({ uuid }) => uuid)]);
  if (!job || !fight) return void reported(null, refuseFirmly("cannotUndo"));
  if (isOvertaken(entries)) return void reported(null, refuseFirmly("notLatest"));
  const { correctionForm, correctionOf } = await import("../../view/correction");
  const values = await askForm(correctionForm(job, fight, viewer()));
  if (values) await request(fight, { kind: "correct", place, card, ...correctionOf(job, values) });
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
        answers: JSON.parse(answers ?? "{}") as Record<string, string>,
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

export async function drawCard(card: string, { place, state, receipt: text }: CardData): Promise<OwnContent> {
  const receipt = JSON.parse(text) as Receipt;
  const isLive = place === WORLD || combatAt(place) !== undefined;
  const [done, waiting] = [state === "done", state === "waiting"];
  const hasResult =
    titleOf(receipt)?.label !== "wrapUp" &&
    receipt.lines.some((line) =>
      line.type === "note" ? line.key === "tie" : ["roll", "amount", "dealt"].includes(line.type),
    );
  const tools = world().user.isGM && isLive && { undo: done, cancel: waiting, correct: (done || waiting) && hasResult };
  return {
    html: await renderTemplate("card", { ...cardView(receipt, state, viewer()), tools }),
    listen(content) {
      onClicks(
        content,
        cardClicks(() => ({ place, card, receipt })),
      );
      supportKeyboard(content);
    },
  };
}
