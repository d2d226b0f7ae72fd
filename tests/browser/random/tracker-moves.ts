import { tracker } from "../play";
import { drag } from "../table";
import { answerDialogs, clickThrough, typeInto } from "./dialogs";
import type { Move, Seat, Session } from "./session";

declare const game: any;

const IS_UP = "#combat:not(:has(.sr-waiting)) .sr-chip.up[draggable]";

const inTracker = ({ page }: Seat, selector: string) => tracker(page).locator(selector);

/** Opens the panel of one of the fighters that match, among those whom the seat controls. */
export const openPanel = (session: Session, seat: Seat, chips = ".sr-chip") =>
  session.click(seat, inTracker(seat, `${chips}[draggable] .sr-name`));

async function unfold(session: Session, seat: Seat, fold: string): Promise<void> {
  await session.click(seat, inTracker(seat, `details[data-keep=${fold}]:not([open]) > summary`));
}

/** An offer's button, then its form and its target. A target that the rules refuse is tried now and then. */
async function takeOffer(session: Session, seat: Seat, offers: string): Promise<boolean> {
  const offer = await session.oneOf(inTracker(seat, `${offers}:not([aria-disabled])`));
  if (!offer) return false;
  await session.expectingEffect(async () => {
    await clickThrough(session, seat, offer);
    if ((await inTracker(seat, ".sr-aiming").count()) === 0) return;
    const targets = session.chance(0.9) ? ".sr-chip.legal" : ".sr-chip:not(:has([aria-disabled]))";
    await clickThrough(session, seat, inTracker(seat, `${targets} .sr-name`));
    if (await session.click(seat, inTracker(seat, "[data-action=stopAiming]"))) session.dismissals++;
  });
  return true;
}

async function takeTurn(session: Session, seat: Seat | undefined): Promise<boolean> {
  if (!seat) return false;
  if ((await inTracker(seat, ".sr-chip.up.picked").count()) === 0) await openPanel(session, seat, ".sr-chip.up");
  const group = session.pick(["main", "main", "main", "main", "main", "minor", "more"]);
  if (group === "more") await unfold(session, seat, "more");
  return (
    (await takeOffer(session, seat, `.sr-panel .sr-offer.${group}`)) ||
    (await takeOffer(session, seat, ".sr-panel .sr-offer.minor"))
  );
}

/** The readers of each roll mode are the guide's, not the system's. */
async function takePrivateTurn(session: Session): Promise<boolean> {
  const seat = await session.seatWith(IS_UP);
  if (!seat?.hasChat || seat === session.gm) return false;
  const select = seat.page.locator("#message-mode");
  const modes = await select.evaluate(({ options }: HTMLSelectElement) => [...options].map(({ value }) => value));
  const mode = session.pick(modes.filter((each) => /^(gm|blind|self)/.test(each)));
  session.note(seat, `rolls in the mode ${mode.replace("roll", "")}`);
  await select.selectOption(mode);
  const card = await session.cardPostedBy(() => takeTurn(session, seat));
  await select.selectOption(modes.find((each) => each.startsWith("public"))!);
  // A turn without a card can end the round, whose card is the GM's and public.
  const isOwn = card && (await seat.page.evaluate((id) => game.messages.get(id).isAuthor, card));
  const strangers = session.players.filter((each) => each !== seat || mode.startsWith("blind"));
  if (isOwn) session.privateCards.set(card, strangers);
  return true;
}

async function answer(session: Session): Promise<boolean> {
  const buttons = "#combat .sr-answers [data-do=answer]";
  const seat = await session.seatWith(buttons);
  if (seat) await session.expectingEffect(() => clickThrough(session, seat, seat.page.locator(buttons)));
  return seat !== undefined;
}

async function useTool(session: Session, buttons: string): Promise<boolean> {
  const { gm } = session;
  if (!(await openPanel(session, gm))) return false;
  await unfold(session, gm, "gm");
  return takeOffer(session, gm, `details[data-keep=gm] ${buttons}`);
}

async function dragChip(session: Session): Promise<boolean> {
  const seat = session.pick(session.seats);
  const chip = await session.oneOf(inTracker(seat, ".sr-chip[draggable] .sr-name"));
  const lane = await session.oneOf(inTracker(seat, ".sr-lane-name"));
  if (!chip || !lane) return false;
  session.note(seat, `drags ${await chip.textContent()} to ${await lane.textContent()}`);
  await drag(chip, lane);
  await session.settle();
  await answerDialogs(session, seat);
  return true;
}

async function changeModifiers(session: Session): Promise<boolean> {
  const seat = session.pick(session.seats);
  if (!(await openPanel(session, seat))) return false;
  const dialog = seat.page.locator("dialog[open]");
  await session.click(seat, inTracker(seat, "[data-action=addModifier], .sr-modifier"));
  if ((await dialog.count()) > 0) await typeInto(session, seat, dialog.locator("[data-field=value]"), "+2");
  await answerDialogs(session, seat);
  return true;
}

/** Only while it runs, since a second press deletes the encounter. */
const END_FIGHT = ":scope:has(.sr-phase b) [data-action=endCombat]";

const gmClicks = (selector: string) => (session: Session) =>
  clickThrough(session, session.gm, inTracker(session.gm, selector));

export const TRACKER_MOVES: Move[] = [
  { name: "a turn", weight: 40, make: async (session) => takeTurn(session, await session.seatWith(IS_UP)) },
  { name: "a private turn", weight: 15, make: takePrivateTurn },
  { name: "an answer", weight: 60, make: answer },
  { name: "what moves the fight on", weight: 25, make: gmClicks(".sr-status .sr-offer.primary") },
  { name: "the encounter's options", weight: 2, make: gmClicks(".sr-status .sr-offer:not(.primary)") },
  { name: "core's turn buttons", weight: 5, make: gmClicks(".combat-controls button:not([data-action=endCombat])") },
  { name: "a GM's tool", weight: 7, make: (session) => useTool(session, ".sr-offer") },
  { name: "hiding or revealing", weight: 3, make: (session) => useTool(session, "[data-action=toggleHidden]") },
  { name: "marking dead", weight: 1, make: (session) => useTool(session, "[data-action=toggleDefeated]") },
  { name: "removing a fighter", weight: 0.3, make: (session) => useTool(session, "[data-action=remove]") },
  { name: "ending the fight", weight: 0.5, make: gmClicks(END_FIGHT) },
  { name: "a modifier", weight: 3, make: changeModifiers },
  { name: "dragging a chip", weight: 2, make: dragChip },
];
