// The offers to use an active talent.
import type { D100Talent } from "../../rules/d100/items";
import type { Offer, OfferLook } from "../offers/offer";
import { aimOfTriggers, talentPrice } from "../offers/talents";
import { planOffer } from "./plan-offer";
import type { D100Context } from "./plans";

function talentDetail({ fighter, viewer: { t } }: D100Context, talent: D100Talent): string {
  const { reach, range, spread, roll, stat } = talent;
  const details = talentPrice(t, "d100", fighter, talent);
  details.push(reach === "far" ? `${range}m` : t(`Choice.talentReach.${reach}`));
  if (spread !== "one") details.push(t(`Choice.spread.${spread}`));
  if (roll !== "none") details.push(t(roll === "check" ? `Title.check.${stat}` : `Choice.talentRoll.${roll}`));
  return details.join(" · ");
}

function talentOffer(context: D100Context, talent: D100Talent): Offer {
  const { fighter } = context;
  const { id, name, img, reach, spread } = talent;
  const detail = talentDetail(context, talent);
  const look: OfferLook = { id: `talent:${id}`, label: name, group: "main", item: id, img, detail };
  if (reach === "self") return planOffer(context, { activity: "talent", item: id, targets: [fighter.id] }, look);
  const aims = aimOfTriggers(fighter, id);
  return planOffer(context, { activity: "talent", item: id }, { ...look, aims, wide: spread !== "one" });
}

export function talentOffers(context: D100Context): Offer[] {
  const { talents = [] } = context.fighter.statBlock;
  return talents.filter(({ active }) => active).map((talent) => talentOffer(context, talent));
}
