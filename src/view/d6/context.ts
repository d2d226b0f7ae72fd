// What all the offers of the d6 game share.
import { sum } from "../../rules/common/parts";
import type { SkillId } from "../../rules/d6/character";
import { skillParts } from "../../rules/d6/skills";
import { D6_RANKS, type D6Fight, type Skill } from "../../rules/d6/state";
import { plain } from "../../text/numbers";
import type { Translate } from "../../text/translate";
import type { OfferContext } from "../offers/offer";

export type D6Context = OfferContext<D6Fight>;

export type D6Rank = (typeof D6_RANKS)[number];

/** A skill that the table has added has a name of its own. */
export const skillName = (t: Translate, skill: Skill): string =>
  skill.name === undefined ? t(`Skill.${skill.id}`) : skill.name;

/** Says which skill an offer rolls, and against what. */
export function rollTip({ fighter, viewer: { t } }: D6Context, skill: SkillId): string {
  const target = sum(skillParts(fighter, skill, "check"));
  return t("Offer.rolls", { skill: t(`Skill.${skill}`), target: plain(target) });
}
