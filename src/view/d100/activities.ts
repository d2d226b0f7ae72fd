// How each activity is offered and worded. One that is added to `ACTIVITY_IDS` does not compile until it is here.
import { isRunning } from "../../rules/common/fight";
import type { LangKey } from "../../rules/common/keys";
import { ACTIVITY_IDS, type ActivityId, type D100Input } from "../../rules/d100/actions";
import { goesAnywhere } from "../../rules/d100/ranks";
import { isMidTurn } from "../../rules/d100/several-actions";
import { type D100Fighter, spellOf, talentOf, weaponOf } from "../../rules/d100/state";
import { field } from "../forms";
import type { Offer } from "../offers/offer";
import { advanceOffers } from "./advancing";
import { consumableOffers, spellOffers, weaponOffers } from "./item-offers";
import { planOffer } from "./plan-offer";
import { type D100Context, selectedPlan } from "./plans";
import { isLaterAction } from "./several-actions";
import { talentOffers } from "./talent-offers";

interface ActivityWords {
  /** The plan as its own side reads it, with `{name}` and `{whom}`. */
  intent: LangKey;
  /** What the other side sees of it, with `{whom}`. */
  glance: LangKey;
  /** Finds what a plan's `item` stands for. Without it, `{name}` is the plan's text. */
  itemOf?(fighter: D100Fighter, id: string | null): { name: string } | undefined;
}

interface ActivityView extends ActivityWords {
  offers(context: D100Context): Offer[];
}

function guardOffers(context: D100Context): Offer[] {
  if (!isRunning(context.fight)) return [];
  const label = context.viewer.t("Offer.guard");
  return [planOffer(context, { activity: "guard" }, { id: "guard", label, group: "minor", aims: "ally" })];
}

function standOffers(context: D100Context): Offer[] {
  if (!context.fighter.statuses.prone) return [];
  const label = context.viewer.t("Offer.stand");
  return [planOffer(context, { activity: "stand" }, { id: "stand", label, group: "minor" })];
}

/** C8: the actions that are left are given up. */
function restOffer(context: D100Context): Offer {
  const { fighter, viewer } = context;
  const look = { id: "move", label: viewer.t("Offer.passRest"), group: "minor" } as const;
  if (!isMidTurn(fighter)) return planOffer(context, { activity: "move" }, look);
  return { ...look, build: (): D100Input => ({ type: "pass", fighter: fighter.id }) };
}

/** With no move selected, this is how a fighter does nothing. */
function moveOffers(context: D100Context): Offer[] {
  if (!isRunning(context.fight)) return [];
  if (isLaterAction(context)) return [restOffer(context)];
  const plan = selectedPlan(context);
  const label = context.viewer.t(goesAnywhere(plan) || plan.move !== "still" ? "Offer.moveOnly" : "Offer.pass");
  return [...advanceOffers(context), planOffer(context, { activity: "move" }, { id: "move", label, group: "minor" })];
}

function otherOffers(context: D100Context): Offer[] {
  if (!isRunning(context.fight)) return [];
  const { t } = context.viewer;
  const label = t("Offer.other");
  const form = { title: label, intro: t("Form.otherIntro"), fields: [field(t, "text", "")] };
  return [planOffer(context, { activity: "other" }, { id: "other", label, group: "minor", form })];
}

export const ACTIVITY_VIEWS: Record<ActivityId, ActivityView> = {
  attack: { intent: "Intent.attack", glance: "Glance.attack", itemOf: weaponOf, offers: weaponOffers },
  // `weaponOffers` puts each throw beside the attack with the same weapon.
  throw: { intent: "Intent.throw", glance: "Glance.throw", itemOf: weaponOf, offers: () => [] },
  spell: { intent: "Intent.spell", glance: "Glance.spell", itemOf: spellOf, offers: spellOffers },
  talent: { intent: "Intent.talent", glance: "Glance.talent", itemOf: talentOf, offers: talentOffers },
  item: { intent: "Intent.item", glance: "Glance.item", offers: consumableOffers },
  guard: { intent: "Intent.guard", glance: "Glance.guard", offers: guardOffers },
  stand: { intent: "Intent.stand", glance: "Glance.stand", offers: standOffers },
  move: { intent: "Intent.move", glance: "Glance.move", offers: moveOffers },
  other: { intent: "Intent.other", glance: "Glance.other", offers: otherOffers },
};

/** For a move that goes nowhere. */
export const IDLE_WORDS: ActivityWords = { intent: "Intent.idle", glance: "Glance.idle" };

export const activityOffers = (context: D100Context): Offer[] =>
  ACTIVITY_IDS.flatMap((id) => ACTIVITY_VIEWS[id].offers(context));
