// C2: what a d6 fighter's talents, and the triggers of its attacks, are good for in a rehearsal.
import { isFreeTalent, isWillingToPay, type Means, triggerMeans } from "../common/arsenal";
import { sum } from "../common/parts";
import { type Ploy, ployOf } from "../common/ploys";
import { whyForbidden } from "../common/traits";
import { D6_NOTATION, successChance } from "./dice";
import type { Attack, D6Talent } from "./items";
import { isSingle } from "./reach";
import { sidesOfDie, skillParts } from "./skills";
import type { D6Fight, D6Fighter } from "./state";

/** An attack or an active talent. */
export type Use = { type: "attack"; using: Attack } | { type: "talent"; using: D6Talent };

const activeTalents = ({ statBlock }: D6Fighter): D6Talent[] => statBlock.talents?.filter(({ active }) => active) ?? [];

/** The talents that deal damage, by its mean times the chance that their roll succeeds. */
export function harmingTalents({ settings }: D6Fight, fighter: D6Fighter): (Means & Use)[] {
  return activeTalents(fighter).flatMap((using) => {
    const { id, skill, range } = using;
    const means = triggerMeans(fighter, id, D6_NOTATION, range === "self");
    if (means.strength === 0) return [];
    const chance = skill ? successChance(sidesOfDie(settings.skillDie), sum(skillParts(fighter, skill, "check"))) : 1;
    const area = means.area || (range !== "self" && !isSingle({ range }));
    return { ...means, type: "talent", using, area, strength: means.strength * chance };
  });
}

export function d6Ploys(fighter: D6Fighter): (Ploy & Use)[] {
  const talents = activeTalents(fighter).flatMap((using) => {
    const isFree = isFreeTalent(using) && using.skill !== "ability";
    const ploys = ployOf(fighter, { ...using, isFree, aim: using.range === "self" ? "self" : undefined });
    return ploys.map((ploy) => ({ ...ploy, type: "talent" as const, using }));
  });
  const attacks = fighter.statBlock.attacks.flatMap((using) => {
    const ploys = ployOf(fighter, { ...using, isFree: using.skill !== "ability", aim: "enemies" });
    return ploys.map((ploy) => ({ ...ploy, type: "attack" as const, using }));
  });
  return [...talents, ...attacks];
}

/** C2, C5: whether its cost and the fighter's conditions allow it, whoever the target is. */
export function canUse(fighter: D6Fighter, { type, using }: Use): boolean {
  if (using.skill === "ability" && whyForbidden(fighter, "magic")) return false;
  if (using.range === "melee" && fighter.combatant.rank === "back" && whyForbidden(fighter, "move")) return false;
  return type === "attack" || isWillingToPay(fighter, using);
}
