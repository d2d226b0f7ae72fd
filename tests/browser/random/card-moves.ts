import { clickThrough } from "./dialogs";
import type { Move, Session } from "./session";

const RECENT_CARDS = "#chat-popout .chat-message:nth-last-child(-n + 3)";

/** Presses a card's button, on a seat that has it in the chat. */
const pressing = (buttons: string) => async (session: Session) => {
  const seat = await session.seatWith(buttons);
  if (seat) await session.expectingEffect(() => clickThrough(session, seat, seat.page.locator(buttons)));
  return seat !== undefined;
};

export const CARD_MOVES: Move[] = [
  { name: "an answer on a card", weight: 25, make: pressing("#chat-popout .sr-answers [data-do=answer]") },
  { name: "an undo", weight: 4, make: pressing(`${RECENT_CARDS} [data-do=undoCard]`) },
  { name: "a correction", weight: 5, make: pressing(`${RECENT_CARDS} [data-do=correctCard]`) },
  { name: "a cancellation", weight: 3, make: pressing("#chat-popout [data-do=cancelCard]") },
  { name: "what a card offers", weight: 5, make: pressing(`${RECENT_CARDS} [data-do=followUp]`) },
];
