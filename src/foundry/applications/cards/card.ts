// Draws an action's chat card from its receipt, for this user.
import { type Receipt, titleOf } from "../../../referee/receipt";
import { WORLD } from "../../../referee/requests";
import type { Line } from "../../../rules/common/lines";
import { cardView, type CardView } from "../../../view/cards/card";
import { viewer, world } from "../../core/system";
import type { CardData } from "../../models/records";
import { receiptIn } from "../../store/cards";
import { combatOf } from "../../store/encounter-data";
import { ledgerOf } from "../../store/ledgers";
import { GAME_SCREENS } from "../games";
import { onClicks, supportKeyboard } from "../shared/dom";
import { watchPresses } from "../shared/presses";
import { template } from "../shared/templates";
import { inChat } from "./chat-log";
import { cardClicks } from "./clicks";
import type { OwnContent } from "./message-content";

/** Which of the GM's buttons a card has. */
interface CardTools {
  fightId: string;
  undo: boolean;
  cancel: boolean;
  correct: boolean;
}

interface CardContext extends CardView {
  tools: CardTools | null;
}

const CARD = template<CardContext>("cards/card");

const RESULT_LINES: Line["type"][] = ["roll", "amount", "dealt"];

function hasResultToCorrect(receipt: Receipt): boolean {
  if (titleOf(receipt)?.label === "wrapUp") return false;
  const { notesWithDice } = GAME_SCREENS[receipt.game];
  return receipt.lines.some((line) =>
    line.type === "note" ? notesWithDice.includes(line.key) : RESULT_LINES.includes(line.type),
  );
}

function toolsOf({ fightId, state }: CardData, receipt: Receipt): CardTools | null {
  const isEncounterGone = fightId !== WORLD && !combatOf(fightId);
  if (!world().user.isGM || isEncounterGone) return null;
  const undo = state === "done";
  const cancel = state === "waiting";
  return { fightId, undo, cancel, correct: (undo || cancel) && hasResultToCorrect(receipt) };
}

/** The ledger's copy of a damaged card's receipt is enough to undo or cancel it. */
function receiptInLedger(fightId: string, card: string): Receipt | null {
  const ledger = ledgerOf(fightId);
  return (ledger.jobs.find(({ id }) => id === card) ?? ledger.since(card).at(-1))?.receipt ?? null;
}

export async function drawCard(card: string, data: CardData): Promise<OwnContent> {
  const { fightId, state } = data;
  const shown = receiptIn(data);
  const receipt = shown ?? receiptInLedger(fightId, card);
  const tools = receipt && toolsOf(data, receipt);
  const clicks = cardClicks(() => receipt && { fightId, card, receipt });
  return {
    html: await CARD.render({ ...cardView(shown, state, viewer()), tools }),
    listen(content) {
      onClicks(content, clicks);
      supportKeyboard(content);
      watchPresses(content);
    },
  };
}

/** Cards are drawn once, so those of a deleted encounter would go on offering what can no longer be done. */
export function registerCardTools(): void {
  Hooks.on("deleteCombat", ({ uuid }) => {
    for (const button of inChat(`.sr-card [data-fight-id="${uuid}"]`)) button.remove();
  });
}
