// All that a fighter of the d100 game is offered, in the order of its panel.
import { isRunning, type Rank } from "../../rules/common/fight";
import type { D100Input, Plan } from "../../rules/d100/actions";
import { actionsThisRound, isMidTurn } from "../../rules/d100/several-actions";
import type { D100Fighter } from "../../rules/d100/state";
import { adjustOffer } from "../offers/adjust";
import type { Offer } from "../offers/offer";
import { sees } from "../viewer";
import { activityOffers } from "./activities";
import { positionOffers } from "./advancing";
import { checkOffers } from "./checks";
import { declaredOffers } from "./declared-offers";
import { actionFor } from "./declaring";
import { sparingOffer } from "./item-offers";
import { type D100Context, moveAlone, moveCost, selectedPlan, standingPlan } from "./plans";
import { studyOffers } from "./study";
import { againOffers } from "./repeating";
import { exemptOffers } from "./terrain";

function delayOffers({ fighter, viewer }: D100Context): Offer[] {
  if (isMidTurn(fighter)) return [];
  const build = (): D100Input => ({ type: "delay", fighter: fighter.id });
  return [{ id: "delay", label: viewer.t("Offer.delay"), group: "minor", build }];
}

/** C8: with several actions to come, one can be cancelled or all. */
function cancelOffers({ fighter, viewer: { t } }: D100Context): Offer[] {
  const offer = (type: "cancel" | "pass", label: string): Offer => ({
    id: type,
    label,
    group: "minor",
    build: (): D100Input => ({ type, fighter: fighter.id }),
  });
  if (actionsThisRound(fighter) - fighter.combatant.spent < 2) return [offer("pass", t("Offer.cancel"))];
  return [offer("cancel", t("Offer.cancelOne")), offer("pass", t("Offer.cancelRest"))];
}

/** For a fighter that has no plan to keep to. */
function freeOffers(context: D100Context): Offer[] {
  const { fight, fighter, viewer } = context;
  const offers = [...againOffers(context), ...activityOffers(context)];
  if (fight.encounter.phase === "act") offers.push(...delayOffers(context));
  if (isRunning(fight) && viewer.isGM) {
    const areaSpells = fighter.statBlock.spells.filter(({ area }) => area);
    offers.push(...areaSpells.map((spell) => sparingOffer(context, spell)));
  }
  return offers;
}

/** A11: any activity but the declared one needs the GM's leave, so those are folded away. */
function boundOffers(context: D100Context, plan: Plan): Offer[] {
  const covered = ["move", "delay", plan.activity, `${plan.activity}:${plan.item}`, `spare:${plan.item}`];
  const others = freeOffers(context).filter(({ id }) => !covered.includes(id));
  return [
    ...declaredOffers(context, plan),
    ...delayOffers(context),
    ...cancelOffers(context),
    ...others.map((offer): Offer => ({ ...offer, group: "more" })),
  ];
}

const isDown = ({ pools, statuses }: D100Fighter): boolean => pools.hp <= 0 && !statuses.dead;

function careOffers({ fight, fighter, viewer }: D100Context): Offer[] {
  const { t, isGM } = viewer;
  const { id } = fighter;
  const offers: Offer[] = [];
  if (!isRunning(fight)) {
    const isNeeded = fight.fighters.some(
      (each) => each.combatant.side === fighter.combatant.side && sees(viewer, each) && isDown(each),
    );
    offers.push({
      id: "firstAid",
      label: t("Offer.firstAid"),
      group: "minor",
      aims: "ally",
      whyNobody: isNeeded ? undefined : { key: "nobodyUnconscious", rule: "A25", firm: true },
      build: (targets): D100Input => ({ type: "firstAid", fighter: id, targets }),
    });
  }
  if (isGM && isDown(fighter)) {
    offers.push({
      id: "survive",
      label: t("Offer.survive"),
      group: "gm",
      build: (): D100Input => ({ type: "survive", targets: [id] }),
    });
  }
  return offers;
}

export function fighterOffers(context: D100Context): Offer[] {
  const declared = standingPlan(context);
  return [
    ...(declared ? boundOffers(context, declared) : freeOffers(context)),
    ...careOffers(context),
    ...positionOffers(context),
    ...exemptOffers(context),
    ...checkOffers(context),
    ...studyOffers(context),
    adjustOffer(context),
  ];
}

/** What dragging the fighter's chip to another rank comes to. */
export function moveOffer(given: D100Context, to: Rank): Offer {
  // C8: a move belongs to the first action.
  const context = {
    ...given,
    selections: { ...given.selections, options: { ...given.selections.options, slot: "0" } },
  };
  const declared = standingPlan(context);
  const plan = declared
    ? moveAlone({ ...declared, to, ...(declared.advance && { advance: 0 }) })
    : selectedPlan(context, to);
  return {
    id: "move",
    label: context.viewer.t("Offer.moveOnly"),
    group: "minor",
    detail: moveCost(context, plan),
    build: (): D100Input => actionFor(context, plan),
  };
}
