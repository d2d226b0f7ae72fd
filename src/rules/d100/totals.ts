// The numbers that a fighter rolls with, each as its terms.
import type { Modifier } from "../common/fight";
import { addModifiers, addPart, type Part } from "../common/parts";
import { type Move, usesWeapon } from "./actions";
import { capByWeight } from "./dice";
import type { Armour, Spell, Weapon } from "./items";
import { plansOf } from "./several-actions";
import { addSituations, canUseShield } from "./situation";
import type { D100Fight, D100Fighter, D100StatBlock } from "./state";

type Once = readonly Modifier[];

/** A6: 盗賊 does not count while equipment is over its limit. */
export const thiefLevel = (statBlock: D100StatBlock): number => (statBlock.overLimit ? 0 : statBlock.thief);

/** A6. A level of 0 is 戦闘不可能. */
export const combatLevel = (statBlock: D100StatBlock): number => Math.max(0, statBlock.warrior, thiefLevel(statBlock));

export function whyUnskilled(statBlock: D100StatBlock): "overLimit" | "noSkill" | null {
  if (combatLevel(statBlock) > 0) return null;
  return statBlock.thief > 0 ? "overLimit" : "noSkill";
}

/** A20: the most that an extra roll can add, by weight unless the weapon has its own. */
export const weaponCap = (weapon: Pick<Weapon, "cap" | "weight">): number => weapon.cap ?? capByWeight(weapon.weight);

/** A7: the stat and ten times the level. The unskilled get only a negative stat. */
function skillParts(statBlock: D100StatBlock, stat: "dexterity" | "agility", fixed: number | null): Part[] {
  if (fixed !== null) return [{ label: "fixed", value: fixed }];
  const level = combatLevel(statBlock);
  const parts: Part[] = level > 0 ? [] : [{ label: "unskilled", value: 0 }];
  addPart(parts, stat, level > 0 ? statBlock.stats[stat] : Math.min(0, statBlock.stats[stat]));
  addPart(parts, "level", level * 10);
  return parts;
}

function addGear(
  parts: Part[],
  fight: D100Fight,
  fighter: D100Fighter,
  key: keyof Armour & keyof D100StatBlock["bonus"],
): void {
  for (const piece of fighter.statBlock.armour) {
    if (!piece.shield || canUseShield(fight, fighter)) addPart(parts, "gear", piece[key], piece.name);
  }
  addPart(parts, "bonus", fighter.statBlock.bonus[key]);
}

/** A7, A16, A26: skill, gear, attacking on the move, and the situation. */
export function hitParts(
  fight: D100Fight,
  attacker: D100Fighter,
  { weapon, move, target }: { weapon: Weapon | null; move: Move; target: D100Fighter | null },
  once: Once = [],
): Part[] {
  const parts = skillParts(attacker.statBlock, "dexterity", attacker.statBlock.fixed.hit);
  if (weapon) addPart(parts, "gear", weapon.hit, weapon.name);
  addGear(parts, fight, attacker, "hit");
  if (move !== "still") addPart(parts, "movingAttack", -20);
  addSituations(parts, fight, attacker, target);
  return addModifiers(parts, attacker, "hit", once);
}

/** A7, A15, A16, A26: skill, gear, what the fighter's own plan costs it, and the situation. */
export function evasionParts(
  fight: D100Fight,
  fighter: D100Fighter,
  attacker: D100Fighter | null,
  once: Once = [],
): Part[] {
  const { plan, retreat } = fighter.combatant;
  const { engagedRetreat, movingAttack } = fight.settings;
  const parts = skillParts(fighter.statBlock, "agility", fighter.statBlock.fixed.evasion);
  // A7: the unskilled gain nothing from 敏捷.
  const usesAgility = combatLevel(fighter.statBlock) > 0 || fighter.statBlock.fixed.evasion !== null;
  addPart(parts, "haste", usesAgility ? fighter.combatant.haste : 0);
  addGear(parts, fight, fighter, "evasion");
  if (retreat === "free" || (retreat && engagedRetreat === "added")) addPart(parts, "retreat", -20);
  if (retreat === "engaged") addPart(parts, "engagedRetreat", -40);
  if (plan?.move === "full") addPart(parts, "fullMove", -40);
  const attacksOnTheMove = plan?.move === "normal" && plansOf(fighter).some(usesWeapon);
  if (attacksOnTheMove && movingAttack === "penalty") addPart(parts, "movingAttack", -20);
  addSituations(parts, fight, fighter, attacker);
  return addModifiers(parts, fighter, "evasion", once);
}

/** A7, A18: what is added to a weapon's damage dice. */
export function powerParts(attacker: D100Fighter, weapon: Weapon, once: Once = []): Part[] {
  const parts: Part[] = [];
  addPart(parts, "power", weapon.power);
  addPart(parts, "level", combatLevel(attacker.statBlock));
  addPart(parts, "bonus", attacker.statBlock.bonus.power);
  return addModifiers(parts, attacker, "damage", once);
}

/** A21, A22: the totals that are typed in, on items and as bonuses. */
export function gearParts(
  fight: D100Fight,
  fighter: D100Fighter,
  total: "defence" | "magic" | "resistance",
  once: Once = [],
): Part[] {
  const parts: Part[] = [];
  addGear(parts, fight, fighter, total);
  return addModifiers(parts, fighter, total, once);
}

/** A22, A28: 魔術 for the spells of one school. */
export function magicParts(fight: D100Fight, caster: D100Fighter, school: Spell["school"], once: Once = []): Part[] {
  const parts: Part[] = [];
  addGear(parts, fight, caster, "magic");
  addPart(parts, school, caster.statBlock.schools[school]);
  return addModifiers(parts, caster, "magic", once);
}

/** A24: the highest digit that survives. */
export function survivalParts(fighter: D100Fighter, once: Once = []): Part[] {
  const { statBlock, pools } = fighter;
  const parts: Part[] = [{ label: "maxHp", value: statBlock.maxHp }];
  addPart(parts, "experience", statBlock.stats.experience);
  addPart(parts, "belowZero", Math.min(0, pools.hp));
  return addModifiers(parts, fighter, "survival", once);
}
