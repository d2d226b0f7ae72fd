import { tracker } from "../play";
import type { Check, Session } from "./session";

declare const game: any;

/** Runs in the GM's page, where everything can be answered or moved on. */
function findJams(): string[] {
  const shows = (selector: string) => document.querySelector(selector) !== null;
  const { combat, messages } = game;
  const jams: string[] = [];
  for (const { id, system } of messages.contents) {
    if (system.state === "rolling") jams.push(`the card ${id} is still rolling`);
    const asked = system.place === combat.uuid ? `#combat [data-card="${id}"]` : `#chat [data-message-id="${id}"]`;
    if (system.state === "waiting" && !shows(`${asked} [data-do=answer]`))
      jams.push(`nobody can answer the card ${id}`);
  }
  if (combat.system.ledger.commit) jams.push("a commit is unfinished");
  const isRunning = shows("#combat .sr-phase b");
  if (isRunning && !shows("#combat :is(.sr-waiting, .sr-chip.up, .sr-status .sr-offer.primary)"))
    jams.push("nobody is up, and nothing moves the fight on");
  return jams;
}

/** No action is left half done, someone can always go on, and every screen could be drawn. */
export const nothingJams: Check = async ({ gm, seats }) => {
  const failures = await Promise.all(seats.map(({ page }) => page.locator(".sr-failed").count()));
  const failed = seats.filter((_, i) => failures[i] > 0).map(({ name }) => `${name}: a screen could not be drawn`);
  return [...(await gm.page.evaluate(findJams)), ...failed];
};

/** Survival checks at the end of a round are the most that can stand in the way. */
const MOST_CLICKS = 30;

/** Whatever has happened, the GM can answer what waits and reach the next round. */
export async function reachNextRound(session: Session): Promise<void> {
  const { gm } = session;
  const round = (): Promise<number> => gm.page.evaluate(() => game.combat.round);
  const first = await round();
  const buttons = [
    gm.page.locator("dialog[open] [data-action=yes]"),
    tracker(gm.page).locator("[data-do=answer]").first(),
    tracker(gm.page).locator("[data-action=nextRound], [data-action=startCombat]"),
  ];
  for (let clicks = 0; (await round()) === first; clicks++) {
    if (clicks === MOST_CLICKS) throw new Error("The GM cannot reach the next round");
    for (const button of buttons) if (await session.click(gm, button)) break;
  }
}
