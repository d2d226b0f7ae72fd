// The offers to use an active talent.
import { sum } from "../../rules/common/parts";
import type { D6Input } from "../../rules/d6/actions";
import type { D6Talent } from "../../rules/d6/items";
import { isSingle } from "../../rules/d6/reach";
import { skillParts } from "../../rules/d6/skills";
import type { Offer } from "../offers/offer";
import { aimOfTriggers, talentPrice } from "../offers/talents";
import type { D6Context } from "./context";

function talentDetail({ fighter, viewer: { t } }: D6Context, talent: D6Talent): string {
  const { skill, range } = talent;
  const details = talentPrice(t, "d6", fighter, talent);
  if (skill === "ability") details.push(t(fighter.pools.ap > 0 ? "Attack.costsAp" : "Attack.costsMind"));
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
