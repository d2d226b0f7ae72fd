// C2: whether an action helps those whom it is aimed at, or harms them.
import type { ConditionEffect } from "./conditions";
import type { Condition, Fighter } from "./fight";
import { sumOf } from "./parts";
import type { StatusId } from "./statuses";
import type { Trigger } from "./trigger-fields";

const WELCOME: readonly StatusId[] = [
  "hasted",
  "regenerating",
  "invisible",
  "hiding",
  "waterBreathing",
  "pressureEase",
  "blizzardGear",
];

const isNegative = (amount: string): boolean => /^[-−ー‐‑‒–—―]/u.test(amount.normalize("NFKC").trim());

function isWelcomeCondition(condition: Condition): boolean {
  const { modifiers, forbids = [], haste = 0, triggers = [], amount, dice, damage } = condition;
  const hurts = Boolean(amount) || dice + damage > 0 || forbids.length > 0;
  const turnsOnBearer = triggers.some(({ does, who }) => does === "damage" && who === "self");
  return !hurts && !turnsOnBearer && haste + sumOf(modifiers.map(({ value }) => value)) >= 0;
}

/** Giving what is welcome helps, and so does removing what is not. */
export function conditionHarms({ conditions }: Fighter, { status, removes }: Partial<ConditionEffect>): boolean {
  if (!status) return false;
  const own = conditions?.find(({ id }) => id === status);
  return (own ? isWelcomeCondition(own) : WELCOME.includes(status)) === Boolean(removes);
}

export function triggerHarms(user: Fighter, trigger: Trigger): boolean {
  const { does, amount } = trigger;
  if (does === "condition") return conditionHarms(user, trigger);
  if (does === "pool" || does === "modify") return isNegative(amount);
  return does === "damage" || does === "drain" || does === "move";
}

/** The triggers that using the item sets off. */
export const triggersOnUse = ({ statBlock }: Fighter, item: string): readonly Trigger[] =>
  statBlock.carriers?.find(({ id }) => id === item)?.triggers.filter(({ when }) => when === "use" || when === "hit") ??
  [];

/** Whether the item's triggers do its target, or the user's enemies, any harm. */
export const triggersHarm = (user: Fighter, item: string): boolean =>
  triggersOnUse(user, item).some(
    (each) => (each.who === "target" || each.who === "enemies") && triggerHarms(user, each),
  );
