// A11: what a fighter can do with the plan that it has declared: carry it out, retarget it, or do less of it.
import { findFighter, RANKS } from "../../rules/common/fight";
import type { D100Input, Plan } from "../../rules/d100/actions";
import { asItStood } from "../../rules/d100/group";
import { isLegal } from "../../rules/d100/plan-checks";
import { goesAnywhere, isOnTheWay, spellTargets } from "../../rules/d100/ranks";
import { isMidTurn } from "../../rules/d100/several-actions";
import { isConscious, spellOf } from "../../rules/d100/state";
import { UNARMED } from "../../rules/d100/unarmed";
import { choiceIn, choicesOf, type Field, field, flagIn, numberIn } from "../forms";
import type { Offer } from "../offers/offer";
import { sparedIn, spareFields } from "../offers/sparing";
import { nameOfId } from "../viewer";
import { actionFor } from "./declaring";
import { wordsFor } from "./intent";
import { warningFor } from "./plan-offer";
import { type D100Context, moveAlone } from "./plans";

export const CARRY_OUT = "carryOut";

/** C8: an earlier action of the same turn may have felled the target, which "Carry out all" should not hide. */
function fallenWarning({ fight, fighter, viewer }: D100Context, plan: Plan): string | null {
  const target = isMidTurn(fighter) ? findFighter(fight, plan.targets[0]) : undefined;
  if (!target || target.combatant.side === fighter.combatant.side || isConscious(asItStood(fight, target))) return null;
  return viewer.t("Confirm.targetDown", { name: nameOfId(viewer, fight, target.id) });
}

function carryOutOffer(context: D100Context, plan: Plan): Offer {
  const { fight, fighter, viewer } = context;
  return {
    id: CARRY_OUT,
    label: viewer.t("Offer.carryOut"),
    group: "main",
    primary: true,
    detail: wordsFor(fight, fighter, viewer, plan),
    item: plan.item === UNARMED.id ? undefined : (plan.item ?? undefined),
    warning: () => fallenWarning(context, plan) ?? warningFor(context, plan),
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

/** Where a declared move can stop. A27: an advance stops at any metre, with its activity or without. */
function shortenFields({ fight, fighter, viewer: { t } }: D100Context, plan: Plan): Field[] {
  const from = fighter.combatant.rank;
  const { to: goal, advance, activity } = plan;
  const fields: Field[] = [];
  if (goal && goal !== from) {
    const stops = RANKS.filter((rank) => isOnTheWay(from, goal, rank));
    fields.push(field(t, "to", advance ? goal : from, { choices: choicesOf(t, "Rank.d100", stops) }));
  }
  if (!advance) return fields;
  fields.push(field(t, "advance", advance, { min: 0, max: advance, hint: t("Form.shortenHint", { metres: advance }) }));
  if (activity !== "move") fields.push(field(t, "withActivity", isLegal(fight, fighter, plan)));
  return fields;
}

function shortenOffer(context: D100Context, plan: Plan): Offer | null {
  const fields = shortenFields(context, plan);
  if (fields.length === 0) return null;
  const label = context.viewer.t("Offer.shorten");
  return {
    id: "shorten",
    label,
    group: "minor",
    form: { title: label, fields },
    build(_, values): D100Input {
      const cut = { ...plan };
      if ("to" in values) cut.to = choiceIn(values, "to", RANKS);
      if ("advance" in values) cut.advance = numberIn(values, "advance");
      return actionFor(context, "withActivity" in values && !flagIn(values, "withActivity") ? moveAlone(cut) : cut);
    },
  };
}

function moveOnlyOffer(context: D100Context, plan: Plan): Offer | null {
  const moves = goesAnywhere(plan) || plan.move !== "still";
  if (plan.activity === "move" || !moves || isMidTurn(context.fighter)) return null;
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
