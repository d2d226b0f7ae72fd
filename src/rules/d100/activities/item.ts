// Using up a potion or the like, on oneself or on another.
import { note, title } from "../../common/effects";
import { getFighter, isRunning, present } from "../../common/fight";
import { addToPool } from "../../common/pools";
import type { Reason } from "../../common/rule-set";
import type { Act, Plan } from "../actions";
import { afflict, heal } from "../falling";
import { afterMove, whyNoTouch } from "../ranks";
import { consumableOf, type D100Fight, type D100Fighter } from "../state";
import type { Activity } from "./activity";

function consume(fight: D100Fight, user: D100Fighter, { item, targets, ruled }: Act): void {
  const consumable = present(consumableOf(user, item));
  const { id, name, img, hp, mp } = consumable;
  const target = getFighter(fight, targets[0]);
  const count = present(user.stock[id]) - 1;
  title(fight, "use", { who: user.id, whom: targets, name, img, item: id });
  user.stock[id] = count;
  if (hp > 0) heal(fight, target, ruled ?? hp);
  if (!target.statuses.dead) addToPool(fight, target, "mp", mp);
  afflict(fight, target, consumable);
  note(fight, "itemsLeft", { data: { name, count }, gmOnly: !user.pc });
}

/** An item is handed over like a touch spell (A13). */
function whyItemFallsShort(fight: D100Fight, user: D100Fighter, plan: Plan, target: D100Fighter): Reason | null {
  if (target.statuses.dead) return { key: "targetDead", who: target.id };
  return target.id === user.id || !isRunning(fight) ? null : whyNoTouch(fight, afterMove(fight, user, plan), target);
}

export const itemActivity: Activity = {
  targeting: { allowsSelf: true, outOfReach: whyItemFallsShort },
  impossible(user, { item }) {
    const consumable = consumableOf(user, item);
    if (!consumable) return { key: "itemGone" };
    return user.stock[consumable.id] ? null : { key: "usedUp" };
  },
  forbidden: (_fight, _user, { move }) => (move === "full" ? { key: "itemAtFullMove" } : null),
  perform: consume,
};
