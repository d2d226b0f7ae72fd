// A26: what darkness, posture and ground do to a fighter.
import { isRunning } from "../common/fight";
import { addPart, type Part } from "../common/parts";
import type { Reason, ReasonKey } from "../common/rule-set";
import { whyForbidden } from "../common/traits";
import type { Spell, Weapon } from "./items";
import { type D100Fight, type D100Fighter, isConscious } from "./state";
import type { Terrain } from "./statuses";

const SIGHT_PENALTY = -40;
const PRONE_PENALTY = -20;
const GROUND_PENALTIES = [
  ["blizzard", -40],
  ["underwater", -40],
  ["snow", -20],
  ["waistDeep", -20],
] as const;

/** A situation holds as the fighter's own status, or as the encounter's terrain unless the fighter is exempt. */
export function isIn({ encounter }: D100Fight, fighter: D100Fighter, situation: Terrain): boolean {
  if (fighter.statuses[situation]) return true;
  return (
    encounter.terrains.length > 0 &&
    encounter.terrains.includes(situation) &&
    !fighter.combatant.exempt.includes(situation)
  );
}

function whyUnseen(fight: D100Fight, fighter: D100Fighter, opponent: D100Fighter | null): Part["label"] | null {
  if (fighter.statuses.blind) return "blind";
  if (isIn(fight, fighter, "dark")) return "dark";
  return opponent?.statuses.invisible ? "unseen" : null;
}

/** Sight, posture and ground add up; within each only the worst counts. */
export function addSituations(parts: Part[], fight: D100Fight, fighter: D100Fighter, foe: D100Fighter | null): void {
  const unseen = whyUnseen(fight, fighter, foe);
  if (unseen) addPart(parts, unseen, SIGHT_PENALTY);
  if (fighter.statuses.prone) addPart(parts, "prone", PRONE_PENALTY);
  let label: Part["label"] = "footing";
  let worst = isIn(fight, fighter, "footing") ? fight.encounter.footing : 0;
  for (const [ground, penalty] of GROUND_PENALTIES) {
    if (penalty < worst && isIn(fight, fighter, ground)) [label, worst] = [ground, penalty];
  }
  addPart(parts, label, worst);
}

export function whyUnable(fight: D100Fight, fighter: D100Fighter): Reason | null {
  if (fighter.statuses.dead) return { key: "dead", rule: "A24" };
  if (!isConscious(fighter)) return { key: "unconscious", rule: "A25" };
  if (isIn(fight, fighter, "blizzard") && !fighter.statuses.blizzardGear) return { key: "blizzard", rule: "A26" };
  return whyForbidden(fighter, "action");
}

/** A25, C5. */
export const canEvade = (fighter: D100Fighter): boolean => isConscious(fighter) && !whyForbidden(fighter, "reaction");

export const canUseShield = (fight: D100Fight, fighter: D100Fighter): boolean =>
  !isIn(fight, fighter, "underwater") || Boolean(fighter.statuses.pressureEase);

export const hasJustFallen = (fight: D100Fight, { statuses, combatant }: D100Fighter): boolean =>
  Boolean(statuses.prone) && isRunning(fight) && combatant.fellIn === fight.encounter.round;

const situation = (key: ReasonKey): Reason => ({ key, rule: "A26" });

export function whyNoWeapon(fight: D100Fight, fighter: D100Fighter, weapon: Weapon, melee: boolean): Reason | null {
  if (melee && hasJustFallen(fight, fighter)) return situation("meleeJustFell");
  if (!melee && fighter.statuses.prone) return situation("rangedProne");
  if (!isIn(fight, fighter, "underwater")) return null;
  if (!melee) return situation("rangedUnderwater");
  return weapon.aquatic || fighter.statuses.pressureEase ? null : situation("weaponUnderwater");
}

export function whyNoMagic(fight: D100Fight, caster: D100Fighter, spell: Spell): Reason | null {
  if (spell.school === "spirit" && hasJustFallen(fight, caster)) return situation("spiritJustFell");
  if (spell.school === "ancient" && caster.statuses.prone) return situation("ancientProne");
  if (isIn(fight, caster, "underwater") && !caster.statuses.waterBreathing) return situation("magicUnderwater");
  return whyForbidden(caster, "magic");
}

export function whyNoSight(fight: D100Fight, caster: D100Fighter, spell: Spell, target: D100Fighter): Reason | null {
  const needsSight = spell.sight && !spell.area && spell.reach === "far" && target.id !== caster.id;
  return needsSight && whyUnseen(fight, caster, target) ? situation("cannotSee") : null;
}
