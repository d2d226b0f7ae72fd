// What the buttons of an action's card do, in the chat and, while it waits, in the tracker.
import * as v from "valibot";
import type { Receipt } from "../../../referee/receipt";
import type { Reply } from "../../../referee/requests";
import type { Fight } from "../../../rules/common/fight";
import { readStored } from "../../../rules/common/stored";
import { request } from "../../net/requests";
import { loadFight } from "../../store/fights";
import type { CardClick } from "../shared/dom";
import { openRules } from "../shared/journals";

export interface ClickedCard {
  fightId: string;
  /** The id of its chat message. */
  card: string;
  receipt: Receipt;
}

/** Outside an encounter, a fight holds only those on the card and any `others`. */
export function fightFor({ fightId, receipt }: ClickedCard, others: string[] = []): Fight | null {
  return loadFight(fightId, receipt.game, [...receipt.cast.map(({ id }) => id), ...others]);
}

const answersSchema = v.record(v.string(), v.string());

function answer(clicked: ClickedCard, data: DOMStringMap): Promise<Reply> {
  const { fightId, card } = clicked;
  const answers = readStored(answersSchema, data.answers) ?? {};
  return request(fightFor(clicked), { kind: "answer", fightId, card, answers });
}

type CardButton = "answer" | "cancelCard" | "cardRule" | "undoCard" | "correctCard" | "followUp" | "hurtFailed";

export function cardClicks(cardAt: (button: HTMLElement) => ClickedCard | null): Record<CardButton, CardClick> {
  const withCard =
    (work: (clicked: ClickedCard, data: DOMStringMap) => Promise<unknown>): CardClick =>
    async (data, button) => {
      const clicked = cardAt(button);
      if (clicked) await work(clicked, data);
    };
  const ofGm = (name: "undoCard" | "correctCard" | "followUp"): CardClick =>
    withCard(async (clicked, data) => (await import("./gm-clicks"))[name](clicked, data));
  return {
    answer: withCard(answer),
    cancelCard: withCard(({ fightId, card }) => request(null, { kind: "cancel", fightId, card })),
    cardRule: withCard(({ receipt }, { rule }) => openRules(receipt.game, rule)),
    undoCard: ofGm("undoCard"),
    correctCard: ofGm("correctCard"),
    followUp: ofGm("followUp"),
    hurtFailed: withCard(async ({ receipt }) => (await import("./hurt-failed")).hurtFailed(receipt)),
  };
}
