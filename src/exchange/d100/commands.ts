// A d100 fighter's rolls as BCDice commands, for an exported piece.
import { type Part, sum } from "../../rules/common/parts";
import { spellParts } from "../../rules/d100/activities/spell";
import { STATS } from "../../rules/d100/character";
import { PLAIN_GOAL } from "../../rules/d100/dice";
import type { D100Talent, Spell, Weapon } from "../../rules/d100/items";
import type { D100Fight, D100Fighter } from "../../rules/d100/state";
import { evasionParts, gearParts, hitParts, magicParts, powerParts } from "../../rules/d100/totals";
import type { Translate } from "../../text/translate";
import type { CommandLine } from "../format";

/** With the plain hyphen that BCDice reads as a minus. */
const plus = (value: number): string => (value < 0 ? String(value) : `+${value}`);

const percentile = (parts: Part[]): string => `1D100${plus(sum(parts))}`;

const digitDice = (count: number, parts: Part[]): string => `${count}D10${plus(sum(parts))}`;

function weaponLines(t: Translate, fight: D100Fight, fighter: D100Fighter, weapon: Weapon): CommandLine[] {
  const { name } = weapon;
  const toHit = hitParts(fight, fighter, { weapon, move: "still", target: null });
  return [
    [percentile(toHit), t("Palette.hit", { name })],
    [digitDice(1, powerParts(fighter, weapon)), t("Palette.firstDamage", { name })],
  ];
}

function spellLines(t: Translate, fight: D100Fight, fighter: D100Fighter, spell: Spell): CommandLine[] {
  const { name, effect, digits, bonus } = spell;
  const casting: CommandLine = [percentile(magicParts(fight, fighter, spell.school)), t("Palette.cast", { name })];
  if (effect === "none" || digits === 0) return [casting];
  const comment = t(effect === "damage" ? "Palette.firstDamage" : "Palette.firstHealing", { name });
  return [casting, [digitDice(digits, spellParts(fighter, bonus, effect, [])), comment]];
}

/** Only its roll: what its triggers do is no dice command. */
function talentLines(t: Translate, fight: D100Fight, fighter: D100Fighter, talent: D100Talent): CommandLine[] {
  const { name, active, roll, stat, bonus } = talent;
  if (!active || roll === "none") return [];
  if (roll === "check") return [[`1D100${plus(fighter.statBlock.stats[stat] + bonus)}>=${PLAIN_GOAL}`, name]];
  const parts =
    roll === "hit"
      ? hitParts(fight, fighter, { weapon: null, move: "still", target: null })
      : gearParts(fight, fighter, "magic");
  return [[`1D100${plus(sum(parts) + bonus)}`, t(roll === "hit" ? "Palette.hit" : "Palette.cast", { name })]];
}

/** Ccfolia fills in `{label}` from the piece, so the roll follows the stat. */
function statLine(t: Translate, stat: (typeof STATS)[number]): CommandLine {
  const label = t(`Model.d100Actor.FIELDS.stats.${stat}.label`);
  return [`1D100+{${label}}>=${PLAIN_GOAL}`, label];
}

export function commandLines(t: Translate, fight: D100Fight, fighter: D100Fighter): CommandLine[] {
  const { weapons, spells, talents = [], skills } = fighter.statBlock;
  return [
    ...weapons.flatMap((weapon) => weaponLines(t, fight, fighter, weapon)),
    ...spells.flatMap((spell) => spellLines(t, fight, fighter, spell)),
    ...talents.flatMap((talent) => talentLines(t, fight, fighter, talent)),
    [percentile(evasionParts(fight, fighter, null)), t("Total.evasion")],
    [digitDice(1, gearParts(fight, fighter, "defence")), t("Total.defence")],
    [percentile(gearParts(fight, fighter, "magic")), t("Total.magic")],
    [percentile(gearParts(fight, fighter, "resistance")), t("Total.resistance")],
    ...STATS.map((stat) => statLine(t, stat)),
    ...skills.map(({ name, value }): CommandLine => [`1D100${plus(value)}>=${PLAIN_GOAL}`, name]),
  ];
}
