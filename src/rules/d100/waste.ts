// Whether an item or a spell would be spent for nothing, so that its user can be warned.
import type { ConditionEffect } from "../common/conditions";
import { getFighters } from "../common/fight";
import { triggersOnUse } from "../common/intent";
import { isUnhurt, wouldChange } from "../common/needs";
import type { Plan } from "./actions";
import { spellTargets } from "./ranks";
import { consumableOf, type D100Fight, type D100Fighter, spellOf } from "./state";

type Cure = ConditionEffect & { heals: boolean; restoresMp: boolean };

const isMeantToCure = ({ heals, restoresMp, status, removes }: Cure): boolean =>
  heals || restoresMp || (removes && status !== "");

function helps(cure: Cure, target: D100Fighter): boolean {
  if (cure.heals && !isUnhurt(target)) return true;
  if (cure.restoresMp && target.pools.mp < (target.statBlock.limits?.mp ?? Infinity)) return true;
  // A25: only HP wakes one who is down from wounds.
  const staysDown = cure.removes && cure.status === "unconscious" && target.pools.hp <= 0;
  return !staysDown && wouldChange(cure, target);
}

const noneHelped = (cure: Cure, targets: D100Fighter[]): D100Fighter[] =>
  isMeantToCure(cure) && !targets.some((target) => helps(cure, target)) ? targets : [];

/** The targets of a healing or curing item or spell, if it would do none of them any good. */
export function wastedOn(fight: D100Fight, fighter: D100Fighter, plan: Plan): D100Fighter[] {
  if (triggersOnUse(fighter, plan.item ?? "").length > 0) return [];
  const item = plan.activity === "item" ? consumableOf(fighter, plan.item) : undefined;
  if (item)
    return noneHelped(
      { ...item, heals: item.hp > 0 || Boolean(item.healing), restoresMp: item.mp > 0 },
      getFighters(fight, plan.targets),
    );
  const spell = plan.activity === "spell" ? spellOf(fighter, plan.item) : undefined;
  if (!spell || spell.effect === "damage") return [];
  const cure = { ...spell, heals: spell.effect === "healing", restoresMp: false };
  return noneHelped(cure, spellTargets(fight, spell, plan));
}
