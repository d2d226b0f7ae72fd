import { expect } from "../table";
import type { Check, Seat, Session } from "./session";

declare const game: any, practice: any;

// Secrets are made easy to recognise, so that a player's whole page can be searched for them, whatever screen is open.

/** Every monster's name gets a mark such as 〈3〉. */
const MARK = "〈\\d+〉";
/** One monster gets this much HP. No other number at the table comes near it. */
const TELLTALE_HP = 7319;
const NEAR_TELLTALE = "(?<![\\w.])7[0-3]\\d\\d(?![\\w.])";

interface Secrets {
  mark: string;
  telltale: string;
  /** `knownFrom` are the cards made while players could see it, which may go on naming it. */
  hidden: { name: string; signs: string[]; knownFrom: string[] }[];
  privateCards: string[];
  secretCalls: string[];
}

/** Runs in a player's page. */
function findLeaks({ mark, telltale, hidden, privateCards, secretCalls }: Secrets): string[] {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const copiesOf = (card: string) => `:is([data-message-id="${card}"], [data-notice="${card}"])`;
  const pageWithout = (cards: string[]) => {
    const page = document.body.cloneNode(true) as HTMLElement;
    const gone = [...cards.flatMap((id) => [copiesOf(id), `[data-card="${id}"]`]), "#notifications", "#tooltip"];
    for (const element of page.querySelectorAll(gone.join())) element.remove();
    return page.innerHTML;
  };
  const told: string = practice.notifications
    .filter((each: any) => !each.isSearched && (each.isSearched = true))
    .map(({ message }: any) => message)
    .join();
  const leaks: string[] = [];

  for (const { name, signs, knownFrom } of hidden) {
    const page = pageWithout(knownFrom) + told;
    if (signs.some((sign) => page.includes(sign))) leaks.push(`the hidden ${name} shows`);
  }

  const numbers = all(
    ".sr-chip:has(.sr-bar), .sr-pool, .sr-outcome-line:has(.pool), :is(.sr-badge, .sr-amount)[data-tooltip-text]",
  );
  for (const element of numbers) {
    // The line of an actor's own roll leaves the name to the heading.
    const named = element.matches(".own")
      ? element.parentElement!.querySelector(".sr-who")
      : element.querySelector(".sr-name, span");
    const [owner] = named!.textContent!.split("→");
    if (new RegExp(mark).test(owner)) leaks.push(`the numbers of ${owner.trim()} show`);
  }
  const tips = all("[data-tooltip-text]").map(({ dataset }) => dataset.tooltipText);
  const words = all(".senretsu *").flatMap((element) => [...element.childNodes].map(({ nodeValue }) => nodeValue));
  if (new RegExp(telltale).test([...words, ...tips, told].join(" "))) leaks.push("a monster's HP shows");

  for (const card of privateCards)
    if (all(`${copiesOf(card)} .senretsu, [data-card="${card}"] .sr-who`).length > 0)
      leaks.push("a private card shows");
  for (const card of secretCalls) {
    const shown = all(`${copiesOf(card)} :is(.sr-roll, .sr-pool, .sr-outcome-line)`);
    if (shown.length + (game.messages.get(card)?.rolls.length ?? 0) > 0) leaks.push("a secret roll shows");
  }
  return leaks;
}

/** Runs in the GM's page. The first monster is the tough one, and the last lies in wait. */
async function markMonsters(hp: number): Promise<void> {
  const monsters = game.combat.combatants
    .filter(({ actor }: any) => actor.type.endsWith("Monster"))
    .sort((one: any, other: any) => one.name.localeCompare(other.name));
  await monsters.at(-1).update({ hidden: true });
  await monsters[0].actor.update({ "system.hp": { max: hp, value: hp } });
  for (const [i, { actor, name }] of monsters.entries()) await actor.update({ name: `${name}〈${i}〉` });
}

const monstersOn = ({ page }: Seat): Promise<{ id: string; name: string; hidden: boolean }[]> =>
  page.evaluate(() =>
    game.combat.combatants
      .filter(({ actor }: any) => actor.type.endsWith("Monster"))
      .map(({ id, name, hidden }: any) => ({ id, name, hidden })),
  );

/** Gives the fight its secrets, and a check that none of them shows on a player's seat. */
export async function plantSecrets(session: Session): Promise<Check> {
  const { gm, players } = session;
  await gm.page.evaluate(markMonsters, TELLTALE_HP);
  await session.settle();
  await expect(gm.page.locator("#combat .sr-chip", { hasText: "〈0〉" })).toContainText(`/${TELLTALE_HP}`);
  const knownFrom = new Map<string, string[]>();

  return async () => {
    const [monsters, cards] = await Promise.all([monstersOn(gm), session.cardIds()]);
    for (const { id, hidden } of monsters) if (!hidden) knownFrom.set(id, cards);
    const hidden = monsters
      .filter((each) => each.hidden)
      .map(({ id, name }) => ({ name, signs: [id, name], knownFrom: knownFrom.get(id) ?? [] }));
    const leaksOn = async (seat: Seat) => {
      const privateCards = [...session.privateCards].flatMap(([id, strangers]) => (strangers.includes(seat) ? id : []));
      const secretCalls = [...session.secretCalls];
      const secrets = { mark: MARK, telltale: NEAR_TELLTALE, hidden, privateCards, secretCalls };
      return (await seat.page.evaluate(findLeaks, secrets)).map((leak) => `${seat.name}: ${leak}`);
    };
    return (await Promise.all(players.map(leaksOn))).flat();
  };
}
