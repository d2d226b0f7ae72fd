// A11: what a fighter can do with the plan that it has declared: carry it out, retarget it, or do less of it.
import { findFighter, RANKS } from "../../rules/common/fight";
import type { D100Input, Plan } from "../../rules/d100/actions";
import { isOnTheWay, spellTargets } from "../../rules/d100/ranks";
import { spellOf } from "../../rules/d100/state";
import { choiceIn, choicesOf, field } from "../forms";
import type { Offer } from "../offers/offer";
import { sparedIn, spareFields } from "../offers/sparing";
import { actionFor } from "./declaring";
import { intentText } from "./intent";
import { warningFor } from "./plan-offer";
import { type D100Context, moveAlone } from "./plans";

export const CARRY_OUT = "carryOut";

function carryOutOffer(context: D100Context, plan: Plan): Offer {
  const { fight, fighter, viewer } = context;
  return {
    id: CARRY_OUT,
    label: viewer.t("Offer.carryOut"),
    group: "main",
    primary: true,
    detail: intentText(fight, fighter, viewer) ?? undefined,
    item: plan.item ?? undefined,
    warning: () => warningFor(context, plan),
    build: (): D100Input => actionFor(context, plan),
  };
}

function retargetOffer(context: D100Context, plan: Plan): Offer | null {
  const { fight, fighter, viewer } = context;
  if (plan.targets.length === 0) return null;
  const isAtAlly = findFighter(fight, plan.targets[0])?.combatant.side === fighter.combatant.side;
  return {
    id: "retarget",
    label: viewer.t("Offer.retarget"),
    group: "minor",
    aims: isAtAlly ? "ally" : "foe",
    warning: (targets) => warningFor(context, { ...plan, targets }),
    build: (targets): D100Input => actionFor(context, { ...plan, targets }),
  };
}

function shortenOffer(context: D100Context, plan: Plan): Offer | null {
  const { t } = context.viewer;
  const from = context.fighter.combatant.rank;
  const goal = plan.to;
  if (!goal || goal === from) return null;
  const stops = RANKS.filter((rank) => isOnTheWay(from, goal, rank));
  const label = t("Offer.shorten");
  return {
    id: "shorten",
    label,
    group: "minor",
    form: { title: label, fields: [field(t, "to", from, { choices: choicesOf(t, "Rank.d100", stops) })] },
    build: (_, values): D100Input => actionFor(context, { ...plan, to: choiceIn(values, "to", RANKS) }),
  };
}

function moveOnlyOffer(context: D100Context, plan: Plan): Offer | null {
  const moves = plan.to !== null || plan.move !== "still";
  if (plan.activity === "move" || !moves) return null;
  return {
    id: "moveOnly",
    label: context.viewer.t("Offer.moveOnly"),
    group: "minor",
    build: (): D100Input => actionFor(context, moveAlone(plan)),
  };
}

function spareOffer(context: D100Context, plan: Plan): Offer | null {
  const { fight, fighter, viewer } = context;
  const spell = plan.activity === "spell" ? spellOf(fighter, plan.item) : undefined;
  if (!spell?.area || !viewer.isGM) return null;
  const inArea = spellTargets(fight, spell, { ...plan, spared: [] });
  const label = viewer.t("Offer.spare");
  return {
    id: "spare",
    label,
    group: "minor",
    form: { title: label, fields: spareFields(viewer.t, inArea, ({ id }) => plan.spared.includes(id)) },
    build: (_, values): D100Input => actionFor(context, { ...plan, spared: sparedIn(values) }),
  };
}

export function declaredOffers(context: D100Context, declared: Plan): Offer[] {
  const plan = { ...declared, modifiers: [...declared.modifiers, ...context.selections.modifiers] };
  const offers = [
    carryOutOffer(context, plan),
    retargetOffer(context, plan),
    shortenOffer(context, plan),
    moveOnlyOffer(context, plan),
    spareOffer(context, plan),
  ];
  return offers.filter((offer) => offer !== null);
}
