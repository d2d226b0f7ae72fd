// Draws an action's chat card from its receipt, for this user.
import { type Receipt, titleOf } from "../../../referee/receipt";
import { WORLD } from "../../../referee/requests";
import type { Line } from "../../../rules/common/lines";
import { type BriefCard, briefCard } from "../../../view/cards/brief";
import { unpunishedIn } from "../../../view/cards/called";
import { viewer, world } from "../../core/system";
import type { CardData } from "../../models/records";
import { receiptIn } from "../../store/cards";
import { combatOf } from "../../store/encounter-data";
import { ledgerOf } from "../../store/ledger-reads";
import { GAME_SCREENS } from "../games";
import { onClicks, supportKeyboard } from "../shared/dom";
import { watchPresses } from "../shared/presses";
import { template } from "../shared/templates";
import { cardClicks } from "./clicks";
import { describedItem, watchFolds } from "./folds";
import type { OwnContent } from "./message-content";

/** Which of the GM's buttons a card has. */
interface CardTools {
  fightId: string;
  undo: boolean;
  cancel: boolean;
  correct: boolean;
  hurtFailed: boolean;
}

interface CardContext extends BriefCard {
  isDescribed: boolean;
  tools: CardTools | null;
}

const CARD = template<CardContext>("cards/card");

const RESULT_LINES: Line["type"][] = ["roll", "amount", "dealt"];

function hasResultToCorrect(receipt: Receipt): boolean {
  const label = titleOf(receipt)?.label;
  if (label === "wrapUp") return false;
  // Its amounts were typed, so only a check that followed can be corrected.
  if (label === "change") return receipt.lines.some(({ type }) => type === "roll");
  // Even without dice it may have had the wrong target.
  if (label === "talent") return true;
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
  const correct = (undo || cancel) && hasResultToCorrect(receipt);
  return { fightId, undo, cancel, correct, hurtFailed: undo && unpunishedIn(receipt).length > 0 };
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
  const view = briefCard(shown, state, viewer());
  const item = describedItem(view);
  const copyCard = async (): Promise<void> => (await import("./copy")).copyCard(view);
  return {
    html: await CARD.render({ ...view, isDescribed: item !== null, tools }),
    listen(content) {
      onClicks(content, { ...clicks, copyCard });
      watchFolds(content, card, item);
      supportKeyboard(content);
      watchPresses(content);
    },
  };
}
