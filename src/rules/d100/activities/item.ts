// Using up a potion or the like, on oneself or on another.
import { parseAmount, rollWritten } from "../../common/amounts";
import { note, title } from "../../common/effects";
import { getFighter, isRunning, present } from "../../common/fight";
import { addToPool } from "../../common/pools";
import type { Rule } from "../../common/questions";
import type { Reason } from "../../common/rule-set";
import { afterUse } from "../../common/triggers/occasions";
import type { Act, Plan } from "../actions";
import { D100_NOTATION } from "../dice";
import { afflict, heal } from "../falling";
import { afterMove, whyNoTouch } from "../ranks";
import { consumableOf, type D100Fight, type D100Fighter } from "../state";
import { D100_TRIGGERS } from "../triggers";
import type { Activity } from "./activity";

function* consume(fight: D100Fight, user: D100Fighter, { item, targets, ruled }: Act): Rule {
  const consumable = present(consumableOf(user, item));
  const { id, name, img, hp, healing, mp } = consumable;
  const target = getFighter(fight, targets[0]);
  const count = present(user.stock[id]) - 1;
  title(fight, "use", { who: user.id, whom: targets, name, img, item: id });
  user.stock[id] = count;
  const amount = parseAmount(healing || String(hp), D100_NOTATION, "healing");
  const regained = amount ? yield* rollWritten(fight, "healing", user.id, amount) : 0;
  if (regained > 0) heal(fight, target, ruled ?? regained);
  if (!target.statuses.dead) addToPool(fight, target, "mp", mp);
  afflict(fight, target, consumable);
  note(fight, "itemsLeft", { data: { name, count }, gmOnly: !user.pc });
  yield* afterUse(D100_TRIGGERS, fight, { user, item: id, targets: [target] });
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
  afterPaying(user, { item }) {
    if (item === null) return user;
    return { ...user, stock: { ...user.stock, [item]: Math.max(0, (user.stock[item] ?? 0) - 1) } };
  },
  perform: consume,
};
