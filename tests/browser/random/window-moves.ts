import { openParty } from "../party";
import { tracker } from "../play";
import { answerDialogs, clickThrough, typeInto } from "./dialogs";
import type { Move, Session } from "./session";
import { openPanel } from "./tracker-moves";

const EDITS = ["-3", "－１０", "+4", "+20", "0", "1", "12"];

/** HP or another pool, typed on the sheet of one of the seat's own fighters. */
async function editByHand(session: Session): Promise<boolean> {
  const seat = session.pick([session.gm, ...session.seats]);
  if (!(await openPanel(session, seat))) return false;
  await session.click(seat, tracker(seat.page).locator("[data-action=openSheet]"));
  const sheet = seat.page.locator(".application.senretsu-actor");
  const input = await session.oneOf(sheet.locator(session.chance(0.7) ? ".sr-hp input" : ".sr-pools input"));
  await typeInto(session, seat, input!, session.pick(EDITS));
  await seat.page.keyboard.press("Enter");
  await session.settle();
  await answerDialogs(session, seat);
  await session.click(seat, sheet.locator("[data-action=close]"));
  return true;
}

async function inPartyWindow(session: Session, work: (press: (tool: string) => Promise<unknown>) => Promise<unknown>) {
  const { gm } = session;
  const party = await openParty(gm.page);
  await session.settle();
  await work((tool) => session.click(gm, party.locator(`[data-action=${tool}]`)));
  await answerDialogs(session, gm);
  return session.click(gm, party.locator("[data-action=close]"));
}

const usePartyTool = (session: Session) =>
  inPartyWindow(session, (press) => press(session.pick(["call", "damage", "heal"])));

/** The GM rolls for everyone at once, so that even a short run has the dice on the card. */
const callInSecret = (session: Session) =>
  inPartyWindow(session, async (press) => {
    const { gm } = session;
    await press("call");
    await session.click(gm, gm.page.locator("dialog[open] [data-field=secret]"));
    const card = await session.cardPostedBy(() => session.click(gm, gm.page.locator("dialog[open] [data-action=ok]")));
    if (!card) return;
    session.secretCalls.add(card);
    const answers = gm.page.locator(`#chat-popout [data-message-id="${card}"] [data-do=answer]`);
    await clickThrough(session, gm, answers.first());
  });

export const WINDOW_MOVES: Move[] = [
  { name: "an edit by hand", weight: 6, make: editByHand },
  { name: "a tool of the party window", weight: 2, make: usePartyTool },
  { name: "a secret call", weight: 1, make: callInSecret },
  { name: "a reload", weight: 2, make: (session) => session.reload(session.pick(session.seats)).then(() => true) },
];
