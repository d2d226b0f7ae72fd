// A d6 fighter's rolls as BCDice commands, for an exported piece.
import { sum } from "../../rules/common/parts";
import { baseDamage, highestCancelling } from "../../rules/d6/dice";
import type { Attack } from "../../rules/d6/items";
import { profileOf } from "../../rules/d6/profile";
import { dodgeParts, sidesOfDie, skillParts } from "../../rules/d6/skills";
import type { D6Fight, D6Fighter, Skill } from "../../rules/d6/state";
import type { Translate } from "../../text/translate";
import type { CommandLine } from "../format";

/** B2: the goal is the highest face that succeeds, so that a 1 always does and the top face never. */
const rollUnder = (sides: number, target: number): string =>
  `1D${sides}<=${Math.max(1, highestCancelling(sides, target, 0))}`;

function attackLines(t: Translate, sides: number, fighter: D6Fighter, { id, name, bonusDice }: Attack): CommandLine[] {
  const { target, level, critical } = profileOf(fighter, { item: id, combine: null, levels: null, modifiers: [] });
  const lines: CommandLine[] = [
    [rollUnder(sides, sum(target)), t("Palette.hit", { name })],
    [baseDamage(level).join("D"), t("Palette.damage", { name })],
  ];
  if (bonusDice > 0) lines.push([`${bonusDice}B6>=${sum(critical)}`, t("Palette.bonus", { name })]);
  return lines;
}

function skillLine(
  t: Translate,
  sides: number,
  fighter: D6Fighter,
  skill: Skill | Pick<Attack, "id" | "name">,
): CommandLine {
  const name = skill.name === undefined ? t(`Skill.${skill.id}`) : skill.name;
  return [rollUnder(sides, sum(skillParts(fighter, skill.id, "check"))), name];
}

export function commandLines(t: Translate, { settings }: D6Fight, fighter: D6Fighter): CommandLine[] {
  const sides = sidesOfDie(settings.skillDie);
  const { attacks, talents = [], skills } = fighter.statBlock;
  return [
    ...attacks.flatMap((attack) => attackLines(t, sides, fighter, attack)),
    ...talents.flatMap(({ active, skill, name }) =>
      active && skill ? [skillLine(t, sides, fighter, { id: skill, name })] : [],
    ),
    [rollUnder(sides, sum(dodgeParts(fighter))), t("Total.evasion")],
    ...skills.map((skill) => skillLine(t, sides, fighter, skill)),
    [rollUnder(sidesOfDie(settings.mindDie), fighter.pools.mind), t("Pool.mind")],
  ];
}
