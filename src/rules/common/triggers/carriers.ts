// Where a fighter's triggers come from: its items in their order, then its conditions.
import type { Fighter } from "../fight";
import { type Carrier, newTrigger, type When } from "../trigger-fields";

/** C5: what 再生 gives back each round. */
export const REGENERATION = "1d3";

export const REGENERATING: Carrier = {
  id: "regenerating",
  name: "",
  kind: "condition",
  triggers: [newTrigger({ when: "roundEnd", who: "self", does: "heal", amount: REGENERATION })],
};

export function carriersOf({ statBlock, statuses, conditions }: Fighter): readonly Carrier[] {
  let carriers = statBlock.carriers ?? [];
  if (statuses.regenerating) carriers = [...carriers, REGENERATING];
  for (const { id, name, triggers } of conditions ?? []) {
    if (statuses[id] && triggers?.length) carriers = [...carriers, { id, name, kind: "condition", triggers }];
  }
  return carriers;
}

/** Those that fire without being used. What is used up has nothing left to fire with. */
export function carriersOn(fighter: Fighter, when: When): Carrier[] {
  const ready: Carrier[] = [];
  for (const carrier of carriersOf(fighter)) {
    if (fighter.stock[carrier.id] !== 0 && carrier.triggers.some((each) => each.when === when)) ready.push(carrier);
  }
  return ready;
}

/** Those whose `hit` is that of an attack with this item. */
export const carriersOfAttack = (fighter: Fighter, item: string): Carrier[] =>
  carriersOf(fighter).filter(({ id, kind }) => id === item || kind !== "item");
