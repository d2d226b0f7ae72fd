// C8: which of a fighter's several actions a user is choosing, and how they are counted on screen.
import type { Plan } from "../../rules/d100/actions";
import { plansBefore } from "../../rules/d100/later-plans";
import { canAct, upNow } from "../../rules/d100/order";
import { actionsThisRound, isMidTurn, plansOf, unplanned } from "../../rules/d100/several-actions";
import type { D100Fight, D100Fighter } from "../../rules/d100/state";
import { type Field, field } from "../forms";
import type { OfferContext } from "../offers/offer";
import type { Tag } from "../presenter";
import { seesNumbers, type Viewer } from "../viewer";

const CIRCLED_ZERO = "①".charCodeAt(0) - 1;

/** `nth` counts from 1. */
export const numbered = (nth: number, text: string): string => `${String.fromCharCode(CIRCLED_ZERO + nth)}${text}`;

/** The first action without a plan. Once all have one, declaring again changes the first. */
export const openSlot = (fighter: D100Fighter): number => (unplanned(fighter) > 0 ? plansOf(fighter).length : 0);

/** Those that have a plan, and the next that has none. */
function slotsOf(fighter: D100Fighter): number[] {
  const length = Math.min(fighter.statBlock.actions, Math.max(plansOf(fighter).length, openSlot(fighter) + 1));
  return Array.from({ length }, (_, slot) => slot);
}

/** The action that the next declaration is for. */
export const chosenSlot = ({ fighter, selections }: OfferContext<D100Fight>): number =>
  slotsOf(fighter).find((slot) => String(slot) === selections.options.slot) ?? openSlot(fighter);

/** The plans that come before the one being chosen, and have settled its move. */
export function earlierPlans(context: OfferContext<D100Fight>): Plan[] {
  const { fight, fighter } = context;
  if (fight.encounter.phase === "declare") return plansBefore(fighter, chosenSlot(context));
  return isMidTurn(fighter) ? plansBefore(fighter, fighter.combatant.spent) : [];
}

export const isLaterAction = (context: OfferContext<D100Fight>): boolean => earlierPlans(context).length > 0;

export function slotOptions(context: OfferContext<D100Fight>): Field[] {
  const { fight, fighter, viewer } = context;
  const slots = fight.encounter.phase === "declare" ? slotsOf(fighter) : [];
  if (slots.length < 2) return [];
  const choices = slots.map((slot) => ({
    value: String(slot),
    label: viewer.t(`Form.slotChoice.${slot < plansOf(fighter).length ? "declared" : "open"}`, { n: slot + 1 }),
  }));
  return [field(viewer.t, "slot", String(chosenSlot(context)), { choices })];
}

/** For a viewer from whom the fighter's plans are no secret. Players learn the number by seeing it declared or used. */
export function actionTags(fight: D100Fight, fighter: D100Fighter, viewer: Viewer): Tag[] {
  const { t } = viewer;
  const { spent, done, side } = fighter.combatant;
  const count = actionsThisRound(fighter);
  if (count === 1 || done || !canAct(fight, fighter)) return [];
  const declared = Math.min(plansOf(fighter).length, count);
  if (!seesNumbers(viewer, fighter) && declared < 2 && spent === 0) return [];
  if (fight.encounter.declaring[0] === side) return [{ text: t("Tag.declaredOf", { n: declared, count }) }];
  if (upNow(fight).includes(fighter)) return [{ text: t("Tag.actionOf", { n: spent + 1, count }) }];
  return [{ text: t("Tag.actions", { count }), tone: "quiet" }];
}
