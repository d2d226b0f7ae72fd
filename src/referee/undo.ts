// Takes changes back on a draft, minding what has been edited since.
import { rulesOf } from "../rules";
import { statusIds } from "../rules/common/conditions";
import { same, withoutEach } from "../rules/common/equality";
import { draftOf, type Fight, findFighter } from "../rules/common/fight";
import { findHolder, type Pile, pileOf, setPile } from "../rules/common/goods";
import type { Growth } from "../rules/common/history";
import type { KeyUnder } from "../rules/common/keys";
import { isCounter, type PoolId } from "../rules/common/pools";
import { actionOf, perform, type Reason } from "../rules/common/rule-set";
import { isTrade } from "../rules/common/trades";
import { isHp, isOnActor } from "./change-fields";
import { assign, type Change, fightersIn, valueOf } from "./changes";
import { changesOf, type Entry } from "./ledger";
import { firm } from "./requests";

/** The pools that have a sentence of their own, and the two kinds of number that an item has. */
type Edited = KeyUnder<"Reason.undoChanged">;

function editedField({ group, key }: Change): Edited {
  if (group !== "pools") return group as Edited;
  return isCounter(key) ? "counter" : (key as Edited);
}

function obstacle(change: Change, now: unknown): Reason {
  if (typeof now !== "number") return { key: "undoGone" };
  const { fighter, before, after } = change;
  const difference = Number(before) - Number(after);
  const data = { after: Number(after), now, difference: difference > 0 ? `+${difference}` : difference };
  return { key: `undoChanged.${editedField(change)}`, who: fighter ?? undefined, data };
}

/** A maximum can have been lowered since. A pool that was over it already stays as high as it is. */
function withinLimit(fight: Fight, change: Change, value: number, now: number): number {
  const statBlock = change.group === "pools" ? findFighter(fight, change.fighter)?.statBlock : undefined;
  const limit = isHp(change) ? statBlock?.maxHp : statBlock?.limits?.[change.key as PoolId];
  return Math.min(value, Math.max(limit ?? Infinity, now));
}

/** What a fighter carries changes in every fight, so an undo leaves alone what came or went elsewhere. */
function carriedBefore({ before, after }: Change, now: unknown): unknown {
  if (same(now, after) || !Array.isArray(now) || !Array.isArray(before) || !Array.isArray(after)) return before;
  return [...withoutEach(before, after), ...withoutEach(now, withoutEach(after, before))];
}

/** The GM can have deleted a condition since, and it cannot be given again. */
function givesDeletedCondition(fight: Fight, { group, fighter: id, key, before }: Change): boolean {
  const fighter = findFighter(fight, id);
  if (!fighter || group !== "statuses" || before !== true) return false;
  return !statusIds(rulesOf(fight).statuses, fighter).some((status) => status === key);
}

const countIn = (pile: Pile | null): number => pile?.quantity ?? 0;

/** A pile that has been used or added to since gets back only its difference, as a number does. */
function takeBackPile(draft: Fight, change: Change): Reason | null {
  const holder = findHolder(draft, change.fighter);
  if (!holder?.goods) return { key: "undoGone" };
  const [before, after] = [change.before, change.after] as [Pile | null, Pile | null];
  const now = pileOf(holder, change.key);
  const quantity = countIn(now) + countIn(before) - countIn(after);
  const pile = now ?? before;
  assign(draft, change, pile && (before || quantity > 0) ? { ...pile, quantity } : null);
  if (countIn(now) === countIn(after)) return null;
  return obstacle({ ...change, group: "stock", before: countIn(before), after: countIn(after) }, countIn(now));
}

/** A history line of an earlier release takes its items with it, so undoing their trade must not bring them back. */
function dropRewardsOf(draft: Fight, { fighter, after }: Change): void {
  const holder = findHolder(draft, fighter);
  for (const { id } of (after as Growth | null)?.items ?? []) if (holder?.goods?.[id]) setPile(holder, id, null);
}

/** Taking back one half of a trade would make or lose something. */
function whySpent(draft: Fight, change: Change): Reason | null {
  const { group, fighter, key } = change;
  const holder = findHolder(draft, fighter);
  const isPile = group === "goods";
  const amountOf = (value: unknown): number => (isPile ? countIn(value as Pile | null) : Number(value));
  const now = isPile ? holder?.goods && pileOf(holder, key) : valueOf(draft, change);
  const isThere = now !== undefined && amountOf(now) + amountOf(change.before) >= amountOf(change.after);
  return isThere ? null : firm("undoSpent", fighter ?? undefined);
}

/** Gives the reason if the field has been edited since. A number then gets back only its difference. */
function takeBack(draft: Fight, change: Change, entry: Entry): Reason | null {
  if (change.group === "goods") return takeBackPile(draft, change);
  if (change.group === "history") dropRewardsOf(draft, change);
  const { before, after } = change;
  const now = valueOf(draft, change);
  // A number that is back where it was has usually been put back by hand. What was traded has been spent instead.
  const isPutBack = same(now, before) && !isTrade(entry.action);
  const isUntouched = !isOnActor(change) || same(now, after) || isPutBack;
  if (change.group === "carried") {
    assign(draft, change, carriedBefore(change, now));
    return null;
  }
  if (typeof now === "number" && isOnActor(change)) {
    const shifted = now + Number(before) - Number(after);
    const value = isUntouched ? Number(before) : Math.max(shifted, isHp(change) ? -Infinity : 0);
    assign(draft, change, withinLimit(draft, change, value, now));
  } else if (isUntouched && !givesDeletedCondition(draft, change)) assign(draft, change, before);
  return isUntouched ? null : obstacle(change, now);
}

/** A draft of `fight` as it was before `entries` (newest first), and the first edit since that is in the way, or a firm refusal. */
export function rewind(fight: Fight, entries: readonly Entry[]): { draft: Fight; inTheWay: Reason | null } {
  const draft = draftOf(fight);
  const shifted: Change[] = [];
  let inTheWay: Reason | null = null;
  for (const entry of entries) {
    for (const change of changesOf(entry)) {
      const spent = isTrade(entry.action) ? whySpent(draft, change) : null;
      const reason = takeBack(draft, change, entry);
      inTheWay = spent ?? inTheWay ?? reason;
      if (reason && isHp(change)) shifted.push(change);
    }
  }
  const followed = fightersIn(entries.flatMap((entry) => entry.followed ?? []));
  const stillDown = followed.filter((id) => (findFighter(draft, id)?.pools.hp ?? 1) <= 0);
  const rules = rulesOf(fight);
  // Statuses follow the HP that was edited. This rule asks nothing, so one step runs it whole.
  const targets = [...new Set([...fightersIn(shifted), ...stillDown])];
  perform(rules, draft, actionOf(rules, { type: "reconcile", targets })).next();
  return { draft: draftOf(draft), inTheWay };
}
