import { rulesOf } from "../rules";
import { COUNTER } from "../rules/common/evening";
import { draftOf, type Fight, findFighter } from "../rules/common/fight";
import { actionOf, perform, type Reason } from "../rules/common/rule-set";
import { assign, type Change, isOnActor, same, valueOf } from "./changes";
import type { Entry } from "./ledger";

function obstacle({ group, key, fighter, before, after }: Change, now: unknown): Reason {
  if (typeof now !== "number") return { key: "undoGone" };
  const difference = Number(before) - Number(after);
  const data = { after: Number(after), now, difference: difference > 0 ? `+${difference}` : difference };
  const pool = key.startsWith(COUNTER) ? "counter" : key;
  return { key: `undoChanged.${group === "pools" ? pool : group}`, who: fighter ?? undefined, data };
}

function giveBackDifference(fight: Fight, change: Change, now: number): void {
  const value = now + Number(change.before) - Number(change.after);
  const maxHp = findFighter(fight, change.fighter)?.sheet.maxHp ?? value;
  const isHp = change.group === "pools" && change.key === "hp";
  assign(fight, change, isHp ? Math.min(value, Math.max(maxHp, now)) : Math.max(0, value));
}

/**
 * A draft of `fight` as it was before `entries` (newest first). A number that was edited since is in the way:
 * the first such is named, and the draft gives back only its difference.
 */
export function rewind(fight: Fight, entries: readonly Entry[]): { draft: Fight; inTheWay: Reason | null } {
  const draft = draftOf(fight);
  const shifted: string[] = [];
  let inTheWay: Reason | null = null;
  for (const change of entries.flatMap((entry) => entry.changes)) {
    const now = valueOf(draft, change);
    if (!isOnActor(change) || same(now, change.after) || same(now, change.before)) assign(draft, change, change.before);
    else {
      inTheWay ??= obstacle(change, now);
      if (typeof now === "number") giveBackDifference(draft, change, now);
      if (change.key === "hp" && change.fighter) shifted.push(change.fighter);
    }
  }
  const rules = rulesOf(fight);
  // Statuses follow the HP that was given back. This rule asks nothing, so one step runs it whole.
  perform(rules, draft, actionOf(rules, { type: "reconcile", targets: shifted })).next();
  return { draft: draftOf(draft), inTheWay };
}
