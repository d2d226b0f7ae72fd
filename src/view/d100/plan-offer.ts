// Makes the offer of one activity, with the move that the user has selected.
import type { D100Input, Plan } from "../../rules/d100/actions";
import { wastedOn } from "../../rules/d100/waste";
import { textIn } from "../forms";
import { type Offer, type OfferLook, wasteWarning } from "../offers/offer";
import { actionFor } from "./declaring";
import { advanceError, type D100Context, selectedPlan } from "./plans";

/** A declaration spends nothing, and may be meant for a wound that is yet to come. */
export const warningFor = ({ fight, fighter, viewer }: D100Context, plan: Plan): string | null =>
  fight.encounter.phase === "declare" ? null : wasteWarning(viewer, wastedOn(fight, fighter, plan));

/** `fixed` is what the offer itself decides. Unless it has them, targets are picked, and a form can ask for `text`. */
export function planOffer(context: D100Context, fixed: Partial<Plan> & Pick<Plan, "activity">, look: OfferLook): Offer {
  const planAt = (targets: string[]): Plan => ({ ...selectedPlan(context), targets, ...fixed });
  const error = advanceError(context);
  return {
    ...look,
    warning: (targets) =>
      error ? context.viewer.t("Confirm.noAdvance", { error }) : warningFor(context, planAt(targets)),
    build: (targets, values): D100Input =>
      actionFor(context, { ...planAt(targets), text: fixed.text ?? textIn(values, "text") }),
  };
}
