// What becomes of a trigger when one of its inputs is changed.
import { newTrigger, type Trigger } from "../../rules/common/trigger-fields";
import { readAmountInput } from "../amount-input";
import { readField } from "../forms";
import type { Edited, Pickable } from "./editing";
import { amountSpec, triggerFields } from "./fields";
import { EDITING } from "./games";

/** An amount means something else to each kind of trigger, so a new kind starts afresh, with values that work. */
function doing({ game }: Edited, trigger: Trigger, does: Trigger["does"]): Trigger {
  const { when, who, threshold } = trigger;
  const { boost, drained } = EDITING[game];
  const starts: Partial<Record<Trigger["does"], Partial<Trigger>>> = {
    damage: { amount: trigger.does === "heal" ? trigger.amount : "1d6" },
    heal: { amount: trigger.does === "damage" ? trigger.amount : "1d6" },
    drain: { amount: "50" },
    pool: { pool: drained, amount: "-1" },
    modify: { ...boost, rounds: 3 },
    condition: { status: "poisoned", rounds: 3 },
    summon: { amount: "1" },
  };
  return does === trigger.does ? trigger : newTrigger({ when, who, threshold, does, ...starts[does] });
}

/** A line gets its quotation marks wherever it is shown. */
const unquoted = (line: string): string => line.trim().replace(/^[「“"]([^「」“”"]*)[」”"]$/, "$1");

export function withInput(
  edited: Edited,
  pickable: Pickable,
  trigger: Trigger,
  key: string,
  raw: string | boolean,
): { value: Trigger } | { error: string } {
  const { t } = edited;
  // Another user can have made it a different kind of trigger meanwhile.
  const input = triggerFields(edited, pickable, trigger).find(({ name }) => name === key);
  const choice = input?.choices?.find(({ value }) => value === raw);
  if (!input || (input.choices && !choice)) return { error: t("Sheet.rowGone") };
  if (key === "does") return { value: doing(edited, trigger, raw as Trigger["does"]) };
  if (key === "monster") {
    const { name = trigger.monsterName } = pickable.monsters.find(({ value }) => value === raw) ?? {};
    return { value: { ...trigger, monster: String(raw), monsterName: name } };
  }
  const typed = key === "text" && edited.kind !== "trap" ? unquoted(String(raw)) : raw;
  const reading =
    key === "amount" ? readAmountInput(t, amountSpec(edited, trigger), String(raw)) : readField(t, input, typed);
  return "error" in reading ? reading : { value: { ...trigger, [key]: reading.value } };
}
