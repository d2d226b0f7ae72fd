import { isDeepStrictEqual } from "node:util";
import type { Check } from "./session";

declare const game: any;

/** Runs in the page. What the seat holds and what it shows, without words, since languages differ. */
function look() {
  const all = (root: ParentNode, selector: string) => [...root.querySelectorAll<HTMLElement>(selector)];
  const texts = (root: ParentNode, selector: string) => all(root, selector).map((each) => each.textContent);
  const { combat, messages } = game;
  const chips = all(document, "#combat .sr-chip").map((chip) => ({
    id: chip.dataset.combatantId!,
    hp: chip.querySelector(".sr-bar")?.lastChild?.textContent?.replace("−", "-").split("/")[0],
    shown: {
      name: chip.querySelector(".sr-name")!.textContent,
      lane: ["side", "rank"].map((key) => chip.closest<HTMLElement>(".sr-lane")!.dataset[key]),
      marks: ["up", "spent", "fallen"].filter((mark) => chip.classList.contains(mark)),
      statuses: all(chip, ".sr-tag.status img").map((icon) => icon.getAttribute("src")),
    },
  }));
  const cards = all(document, "#chat .chat-message:has(.sr-card)").map((message) => ({
    id: message.dataset.messageId!,
    isStale: !message
      .querySelector(".sr-card")!
      .classList.contains(messages.get(message.dataset.messageId)?.system.state),
    dealt: texts(message, ".sr-dealt > b"),
  }));
  const fighters: { id: string; name: string; hidden: boolean; hp: number }[] = combat.turns.map(
    ({ id, name, hidden, actor }: any) => ({
      id,
      name,
      hidden,
      hp: actor.system.hp.value,
      is: [...actor.statuses].sort(),
    }),
  );
  const isPublicCard = ({ type, whisper }: any) => type === "card" && whisper.length === 0;
  return {
    held: { round: combat.round, turn: combat.turn, fighters },
    order: all(document, "#combat .sr-strip img").map(({ dataset }) => dataset.id),
    publicCards: messages.filter(isPublicCard).map(({ id }: any) => id) as string[],
    own: combat.turns.filter(({ actor }: any) => actor.isOwner).map(({ id }: any) => id) as unknown[],
    chips,
    cards,
  };
}

type Look = ReturnType<typeof look>;

const differ = (what: string, one: unknown, other: unknown): string[] =>
  isDeepStrictEqual(one, other) ? [] : [`${what}: ${JSON.stringify(one)} against ${JSON.stringify(other)}`];

function showsWhatItHolds({ held, chips, cards, publicCards }: Look): string[] {
  const hpOf = (id: string) => String(held.fighters.find((each) => each.id === id)?.hp);
  return [
    ...chips.flatMap(({ id, hp, shown }) => (hp ? differ(`${shown.name}'s bar and HP`, hp, hpOf(id)) : [])),
    ...cards.filter(({ isStale }) => isStale).map(({ id }) => `the card ${id} shows an earlier state`),
    ...publicCards.filter((id) => !cards.some((card) => card.id === id)).map((id) => `the card ${id} is missing`),
  ];
}

/** A player's card can lack the rows of a hidden fighter, but has none of its own. */
function matchesGm(player: Look, gm: Look): string[] {
  const isInSight = (id?: string) =>
    !gm.held.fighters.find((each) => each.id === id)?.hidden || player.own.includes(id);
  const chipsOf = ({ chips }: Look) => chips.filter(({ id }) => isInSight(id)).map(({ shown }) => shown);
  const strayAmounts = player.cards.flatMap(({ id, dealt }) => {
    const known = gm.cards.find((card) => card.id === id)?.dealt ?? dealt;
    return dealt.filter((total) => !known.includes(total)).map((total) => `the card ${id} alone deals ${total}`);
  });
  return [
    ...differ("its data and the GM's", player.held, gm.held),
    ...differ("its chips and the GM's", chipsOf(player), chipsOf(gm)),
    ...differ("its order and the GM's", player.order, gm.order.filter(isInSight)),
    ...strayAmounts,
  ];
}

/** Every seat holds the same fight, and shows the one that it holds. */
export const seatsAgree: Check = async ({ seats }) => {
  const looks = await Promise.all(seats.map(({ page }) => page.evaluate(look)));
  return looks.flatMap((seen, i) =>
    [...showsWhatItHolds(seen), ...(i === 0 ? [] : matchesGm(seen, looks[0]))].map(
      (text) => `${seats[i].name}: ${text}`,
    ),
  );
};
