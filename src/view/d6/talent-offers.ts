// The offers to use an active talent.
import { sum } from "../../rules/common/parts";
import { costPoolOf } from "../../rules/common/talents";
import type { D6Input } from "../../rules/d6/actions";
import { ABILITY_AP } from "../../rules/d6/attack";
import type { D6Talent } from "../../rules/d6/items";
import { isSingle } from "../../rules/d6/reach";
import { skillParts } from "../../rules/d6/skills";
import type { Offer } from "../offers/offer";
import { aimOfTriggers, talentPrice } from "../offers/talents";
import type { D6Context } from "./context";

/** B11: an Ability roll is paid for after the talent's own cost. If both are in AP, they are told as one. */
function priceOf({ fighter, viewer: { t } }: D6Context, talent: D6Talent): string[] {
  const own = talentPrice(t, "d6", fighter, talent);
  if (talent.skill !== "ability") return own;
  const ownAp = costPoolOf(fighter, talent) === "ap" ? talent.cost : 0;
  if (fighter.pools.ap <= ownAp) return [...own, t("Attack.costsMind")];
  return ownAp > 0
    ? talentPrice(t, "d6", fighter, { ...talent, cost: ownAp + ABILITY_AP })
    : [...own, t("Attack.costsAp")];
}

function talentDetail(context: D6Context, talent: D6Talent): string {
  const { fighter, viewer } = context;
  const { t } = viewer;
  const { skill, range } = talent;
  const details = priceOf(context, talent);
  details.push(t(`Choice.range.${range}`));
  if (skill)
    details.push(t("Offer.rolls", { skill: t(`Skill.${skill}`), target: sum(skillParts(fighter, skill, "check")) }));
  return details.join(" · ");
}

function talentOffer(context: D6Context, talent: D6Talent): Offer {
  const { fighter, selections } = context;
  const { id, name, img, range } = talent;
  return {
    id: `talent:${id}`,
    label: name,
    group: "main",
    item: id,
    img,
    detail: talentDetail(context, talent),
    ...(range !== "self" && { aims: aimOfTriggers(fighter, id), wide: !isSingle({ range }) }),
    build: (targets): D6Input => ({
      type: "talent",
      fighter: fighter.id,
      item: id,
      targets,
      modifiers: selections.modifiers,
    }),
  };
}

export function talentOffers(context: D6Context): Offer[] {
  const { talents = [] } = context.fighter.statBlock;
  return talents.filter(({ active }) => active).map((talent) => talentOffer(context, talent));
}
