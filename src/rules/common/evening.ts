import { spendCarried } from "./carried";
import { endTimed, note, setPool, title } from "./effects";
import { type Fight, type Fighter, findFighter, getFighter, getFighters } from "./fight";
import { noTarget } from "./handlers";
import { addScoped, type Part } from "./parts";
import type { Rule } from "./questions";
import type { Handlers } from "./rule-set";
import { type CommonAction, MAX_MONEY, MAX_NUMBER } from "./schemas";

// What both games do between fights.

export type Call = Extract<CommonAction, { type: "call" }>;
export type WrapUp = Extract<CommonAction, { type: "wrapUp" }>;

/** With a blank `id`, it has gone onto a pile that the character had. */
export type Gift = Omit<WrapUp["items"][number], "piles">;

/** One line of a character's history. It is stored as JSON, and its `items` come and go with it. */
export interface Growth extends Pick<WrapUp, "date">, Partial<Pick<WrapUp, "text" | "xp" | "money">> {
  items?: Gift[];
  level?: { name: string; before: number; after: number };
}

export function recordGrowth({ history }: Fighter, growth: Growth): void {
  if (history) history[Math.max(0, ...Object.keys(history).map(Number)) + 1] = JSON.stringify(growth);
}

export function totalsByName(gifts: readonly Gift[]): Map<string, number> {
  const totals = new Map<string, number>();
  for (const { name, quantity } of gifts) totals.set(name, (totals.get(name) ?? 0) + quantity);
  return totals;
}

function receive({ id, stock }: Fighter, { piles, ...gift }: WrapUp["items"][number]): Gift {
  const pile = piles.find(({ who }) => who === id)?.item ?? "";
  const held = stock[pile];
  if (held === undefined) return gift;
  stock[pile] = Math.min(held + gift.quantity, MAX_NUMBER);
  return { ...gift, id: "" };
}

export const COUNTER = "counter-";
const RESTED = ["mp", "ap", "mind", "vigour"];
const SPENDABLE = [...RESTED, "sp", "money"];

const poolsOf = ({ pools }: Fighter): Record<string, number> => pools;
export const heldIn = (fighter: Fighter, pool: string): number => poolsOf(fighter)[pool] ?? 0;

/** The pools that their owner spends and restores at will. */
export const spendable = (fighter: Fighter): string[] =>
  Object.keys(fighter.pools).filter((pool) => SPENDABLE.includes(pool) || pool.startsWith(COUNTER));

/** Never over the maximum, unless the pool was there already. */
export function addToPool(fight: Fight, fighter: Fighter, pool: string, amount: number): void {
  const { id, pc, sheet } = fighter;
  const pools = poolsOf(fighter);
  const before = pools[pool];
  if (before === undefined) return;
  const limit = sheet.limits?.[pool] ?? (pool === "money" ? MAX_MONEY : MAX_NUMBER);
  const after = Math.min(before + amount, Math.max(before, limit));
  const name = sheet.counterNames?.[pool];
  if (name === undefined) return setPool(fight, { id, pools }, pool, after);
  pools[pool] = after;
  note(fight, "counter", { who: id, data: { name, before, after }, gmOnly: !pc });
}

interface Game<T extends Fight> {
  roll(fight: T, fighter: T["fighters"][number], parts: Part[], call: Call): Rule<unknown>;
  isDead(fighter: T["fighters"][number]): boolean;
  /** Brings a living fighter to full HP, and back on its feet. */
  rest(fight: T, fighter: T["fighters"][number]): void;
}

/** A player is shown only the first. */
const CALL_OPTIONS = [
  { id: "roll", label: "called" },
  { id: "skip", label: "excused" },
];

export function eveningHandlers<T extends Fight>(
  game: Game<T>,
): Handlers<T, Extract<CommonAction, { type: "call" | "adjust" | "wrapUp" }>> {
  return {
    call: {
      gmOnly: true,
      impossible: (fight, { targets, bases }) =>
        noTarget(fight, { targets }) ??
        (targets.every((id) => bases.some(({ who }) => who === id)) ? null : { key: "noSuchSkill" }),
      *perform(fight, call) {
        const { targets, name, secret, bases } = call;
        title(fight, secret ? "secretCall" : "call", { whom: targets, name });
        for (const { who, parts } of bases) {
          const fighter = findFighter(fight, who);
          if (!fighter || !targets.includes(who)) continue;
          const prompts = [{ step: "call", who, options: CALL_OPTIONS }];
          const [pick] = yield { ask: "choice", prompts, unordered: true };
          if (pick === 0) {
            const terms = addScoped([...parts], spendCarried(fighter, "check"), "check");
            yield* game.roll(fight, fighter, terms, call);
          }
          if (pick === 1) note(fight, "excused", { who });
        }
      },
    },
    adjust: {
      impossible(fight, { pool, amount, ...action }) {
        const fighter = getFighter(fight, action.fighter);
        const held = heldIn(fighter, pool);
        if (!spendable(fighter).includes(pool)) return { key: "noSuchPool" };
        if (amount === 0) return { key: "noAmount" };
        if (held + amount < 0) return { key: "notEnough", data: { held } };
        return amount > 0 && held >= (fighter.sheet.limits?.[pool] ?? Infinity) ? { key: "alreadyFull" } : null;
      },
      perform(fight, { fighter, pool, amount, text }) {
        title(fight, amount < 0 ? "spend" : "regain", { who: fighter, name: text });
        addToPool(fight, getFighter(fight, fighter), pool, amount);
        // B4
        if (pool === "mind" && amount < 0) note(fight, "mindDropped", { who: fighter, gmOnly: true });
      },
    },
    wrapUp: {
      gmOnly: true,
      impossible: noTarget,
      perform(fight, { targets, date, text, xp, money, items, rest }) {
        title(fight, "wrapUp", { whom: targets, name: text });
        for (const [name, quantity] of totalsByName(items)) note(fight, "gift", { data: { name, quantity } });
        if (rest) note(fight, "rest");
        for (const fighter of getFighters(fight, targets)) {
          addToPool(fight, fighter, "xp", xp);
          addToPool(fight, fighter, "money", money);
          const given = items.map((gift) => receive(fighter, gift));
          if (xp > 0 || money > 0 || given.length > 0 || text)
            recordGrowth(fighter, { date, text, xp, money, items: given });
          if (!rest) continue;
          if (game.isDead(fighter)) note(fight, "beyondHealing", { who: fighter.id });
          else {
            game.rest(fight, fighter);
            endTimed(fight, fighter);
            for (const pool of RESTED) addToPool(fight, fighter, pool, MAX_NUMBER);
          }
        }
      },
    },
  };
}
