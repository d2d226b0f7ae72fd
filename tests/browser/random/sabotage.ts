import { setSetting } from "../play";
import { expect } from "../table";
import type { RandomPlayer } from "./player";

declare const game: any, ui: any;

/** Runs in a player's page, which then believes that nobody is hidden and that everyone has lost HP. */
async function misleadSeat(): Promise<void> {
  for (const combatant of game.combat.combatants) combatant.updateSource({ hidden: false });
  await ui.combat.render();
  for (const { actor } of game.combat.combatants) actor.updateSource({ "system.hp.value": actor.system.hp.value + 1 });
  document.querySelector("#chat .sr-card.done")!.classList.remove("done");
  document.querySelector("#chat .chat-message:has(.sr-card.done)")!.remove();
}

/** Runs in the GM's page, which then has nothing to click. */
function jamSeat(): void {
  const [first, second] = game.messages.filter(({ system }: any) => system.state === "done");
  first.updateSource({ "system.state": "rolling" });
  second.updateSource({ "system.state": "waiting" });
  game.combat.updateSource({ "system.ledger.commit": "{}" });
  for (const each of document.querySelectorAll("#combat :is(.sr-waiting, .sr-chip.up, .sr-offer.primary)"))
    each.remove();
  document.querySelector("#combat .sr-phase")!.insertAdjacentHTML("beforeend", '<b class="sr-failed"></b>');
}

const FINDINGS = [
  "p2: its data and the GM's",
  "p2: its chips",
  "p2: its order",
  "p2: .*'s bar and HP",
  "p2: the card .* shows an earlier state",
  "p2: the card .* is missing",
  "still rolling",
  "nobody can answer",
  "a commit is unfinished",
  "nobody is up",
  "could not be drawn",
  "p2: the hidden .* shows",
  "p1: the numbers of .* show",
  "p1: a monster's HP shows",
  "p1: a private card shows",
  "p1: a secret roll shows",
];

/** Breaks the table in every way that the checks look for, and sees that each speaks up. Nothing can follow it. */
export async function expectChecksToFail(player: RandomPlayer): Promise<void> {
  const { session } = player;
  const [gm, p1, p2] = session.seats;
  await gm.page.evaluate(async () => {
    const [tough, lurking] = ["〈0〉", "〈1〉"].map((mark) =>
      game.combat.turns.find(({ name }: any) => name.includes(mark)),
    );
    await tough.update({ hidden: false });
    await lurking.update({ hidden: true });
  });
  const openRoll = await session.cardPostedBy(() =>
    gm.page.evaluate(() => {
      const hero = game.combat.turns.find(({ actor }: any) => actor.hasPlayerOwner && actor.system.hp.value > 0);
      return game.senretsu.check(hero.actor, hero.actor.type.startsWith("d6") ? "mind" : "agility");
    }),
  );
  session.privateCards.set(openRoll!, [p1]);
  session.secretCalls.add(openRoll!);
  await setSetting(gm.page, "openNumbers", true);
  await session.settle();

  await gm.page.evaluate(() => addEventListener("click", (event) => event.stopPropagation(), true));
  const lostClick = session.expectingEffect(() =>
    session.click(gm, gm.page.locator("#combat [data-action=nextRound]")),
  );
  await expect(lostClick).rejects.toThrow("did nothing");

  await p2.page.evaluate(misleadSeat);
  await gm.page.evaluate(jamSeat);
  const problems = await player.problems();
  expect(FINDINGS.filter((finding) => !problems.some((problem) => problem.match(finding)))).toEqual([]);
}
