import { withoutCarried } from "../rules/common/carried";
import { heldIn, spendable } from "../rules/common/evening";
import type { Fight, Fighter, GameId } from "../rules/common/fight";
import { addModifiers, type Part } from "../rules/common/parts";
import { MAX_MONEY } from "../rules/common/schemas";
import { DIFFICULTY } from "../rules/d100/dice";
import { type D100Fighter, STATS } from "../rules/d100/state";
import { checkBase } from "../rules/d100/totals";
import { mindParts, skillParts } from "../rules/d6/skills";
import type { D6Fighter } from "../rules/d6/state";
import { skillName } from "./d6/offers";
import { type Choice, field, type Form, type Values } from "./forms";
import { poolLabel } from "./pools";
import { barView, statusViews } from "./tracker";
import type { Translate, Viewer } from "./viewer";

export interface Member {
  fight: Fight;
  fighter: Fighter;
}

export function memberView({ fight, fighter }: Member, viewer: Viewer): object {
  const { uuid, name, img, pools, sheet } = fighter;
  return {
    ...{ uuid, name, img, hp: barView(pools.hp, sheet.maxHp), statuses: statusViews(fight, fighter, viewer) },
    pools: [...spendable(fighter), "xp"].map((pool) => ({
      label: poolLabel(viewer.t, fight.game, pool, fighter),
      text: [heldIn(fighter, pool), sheet.limits?.[pool] ?? []].flat().join("/"),
    })),
  };
}

/** Every character's own skills have their own ids, so a call goes by name. */
const keyOf = (name: string): string => name.normalize("NFKC").trim().toLowerCase();

function rollsOf(member: Member, t: Translate): { name: string; mind?: boolean; parts: Part[] }[] {
  const fighter = withoutCarried(member.fighter);
  if (member.fight.game === "d6") {
    const own = fighter as D6Fighter;
    return [
      ...own.sheet.skills.map((skill) => ({ name: skillName(t, skill), parts: skillParts(own, skill.id, "check") })),
      { name: t("Roll.mind"), mind: true, parts: mindParts(own, [], "check") },
    ];
  }
  const { sheet } = fighter as D100Fighter;
  return [...STATS.map((id) => ({ id, name: t(`Part.${id}`) })), ...sheet.skills].map(({ id, name }) => ({
    name,
    parts: addModifiers([checkBase(sheet, id) ?? []].flat(), fighter, "check", []),
  }));
}

export function callForm(game: GameId, members: Member[], t: Translate): Form {
  const names = members.flatMap((member) => rollsOf(member, t)).flatMap(({ name }) => name || []);
  const choices = [...new Map(names.map((name) => [keyOf(name), { value: name, label: name }])).values()];
  const difficulty = game === "d100" ? { ...DIFFICULTY, hint: t("Form.difficultyHint") } : { hint: t("Party.d6Hint") };
  return {
    title: t("Party.call"),
    fields: [
      field(t, "stat", choices[0]?.value ?? "", { choices }),
      field(t, "difficulty", 0, difficulty),
      field(t, "secret", false, { hint: t("Party.secretHint") }),
    ],
  };
}

/** The call, or the first character who lacks the skill. Its fighters are named by uuid. */
export function callOf(members: Member[], { stat, ...values }: Values, t: Translate): object | string {
  const bases = [];
  for (const member of members) {
    const roll = rollsOf(member, t).find(({ name }) => keyOf(name) === keyOf(String(stat)));
    if (!roll) return t("Party.lacks", { who: member.fighter.name, name: String(stat) });
    bases.push({ who: member.fighter.uuid, parts: roll.parts, mind: roll.mind });
  }
  return { type: "call", name: stat, ...values, bases };
}

export const GIFT_SLOTS = [1, 2];

export function wrapUpForm(game: GameId, items: Choice[], date: string, t: Translate): Form {
  const choices = [{ value: "", label: t("Common.none") }, ...items];
  return {
    title: t("Party.wrapUp"),
    fields: [
      field(t, "date", date),
      field(t, "text", "", { label: t("Party.occasion") }),
      field(t, "xp", 0, { min: 0, label: t("Pool.xp"), heading: t("Party.each") }),
      field(t, "money", 0, { min: 0, max: MAX_MONEY, label: t(`Party.money.${game}`) }),
      ...GIFT_SLOTS.flatMap((n) => [
        field(t, `item${n}`, "", { choices, label: t("Party.item", { n }) }),
        field(t, `quantity${n}`, 1, { min: 1, max: 99, label: t("Party.quantity", { n }) }),
      ]),
      field(t, "loot", "", { hint: t("Party.lootHint") }),
      field(t, "rest", false, { hint: t(`Party.restHint.${game}`) }),
    ],
  };
}
