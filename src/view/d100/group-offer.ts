// A8: one click with which the GM carries out what the monsters of a simultaneous group have declared.
import type { D100Input } from "../../rules/d100/actions";
import { upNow } from "../../rules/d100/order";
import { isLegal } from "../../rules/d100/plan-checks";
import type { D100Fight } from "../../rules/d100/state";
import type { Offer } from "../offers/offer";
import type { Viewer } from "../viewer";
import { CARRY_OUT } from "./declared-offers";

export function groupOffers(fight: D100Fight, { t, isGM }: Viewer): Offer[] {
  if (!isGM) return [];
  const members = upNow(fight).flatMap((fighter) => {
    const { plan } = fighter.combatant;
    return plan && !fighter.pc ? [{ fighter, plan }] : [];
  });
  const [first, second] = members;
  if (!first || !second) return [];
  const offer: Offer = {
    id: "carryOutAll",
    label: t("Offer.carryOutAll", { count: members.length }),
    group: "main",
    primary: true,
    series: { offer: CARRY_OUT, fighters: members.map(({ fighter }) => fighter.id) },
    build(): D100Input {
      // The button looks refused only if nobody's plan can be carried out.
      const { fighter, plan } = members.find((each) => isLegal(fight, each.fighter, each.plan)) ?? first;
      return { ...plan, type: "act", fighter: fighter.id, force: false };
    },
  };
  return [offer];
}
