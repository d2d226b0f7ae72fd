// A8, C8: one click with which the GM carries out all that the monsters who are up have declared.
import type { D100Input } from "../../rules/d100/actions";
import { upNow } from "../../rules/d100/order";
import { isLegal } from "../../rules/d100/plan-checks";
import { plansLeft } from "../../rules/d100/several-actions";
import type { D100Fight } from "../../rules/d100/state";
import type { Offer } from "../offers/offer";
import type { Viewer } from "../viewer";
import { CARRY_OUT } from "./declared-offers";

export function groupOffers(fight: D100Fight, { t, isGM }: Viewer): Offer[] {
  if (!isGM) return [];
  const monsters = upNow(fight).filter(({ pc }) => !pc);
  const members = monsters.flatMap((fighter) =>
    plansLeft(fighter)
      .slice(0, 1)
      .map((plan) => ({ fighter, plan })),
  );
  const fighters = monsters.flatMap((fighter) => plansLeft(fighter).map(() => fighter.id));
  const [first] = members;
  const count = fighters.length;
  if (!first || count < 2) return [];
  const offer: Offer = {
    id: "carryOutAll",
    label: t(count > members.length ? "Offer.carryOutActions" : "Offer.carryOutAll", { count }),
    group: "main",
    primary: true,
    series: { offer: CARRY_OUT, fighters },
    build(): D100Input {
      // The button looks refused only if nobody's plan can be carried out.
      const { fighter, plan } = members.find((each) => isLegal(fight, each.fighter, each.plan)) ?? first;
      return { ...plan, type: "act", fighter: fighter.id, force: false };
    },
  };
  return [offer];
}
