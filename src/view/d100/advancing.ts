// A27: the buttons with which a fighter advances, and the GM's tool that puts it somewhere else.
import { isRunning } from "../../rules/common/fight";
import { type D100Input, MOVES, type Plan } from "../../rules/d100/actions";
import { areApart } from "../../rules/d100/positions";
import { moveNeeded, moveRange } from "../../rules/d100/ranks";
import { field, numberIn } from "../forms";
import type { Offer } from "../offers/offer";
import { actionFor } from "./declaring";
import { roomSeen } from "./distances";
import { type D100Context, moveCost, selectedPlan } from "./plans";

/** One for each kind of move, as far as it goes or up to the enemy. One that gains nothing over a slower is left out. */
export function advanceOffers(context: D100Context): Offer[] {
  const { fight, fighter, viewer } = context;
  if (!isRunning(fight) || !areApart(fight)) return [];
  const room = roomSeen(fight, fighter, viewer);
  return MOVES.flatMap((move): Offer[] => {
    const route = { to: null, advance: Math.min(room, moveRange(fighter, move)) };
    if (route.advance === 0 || moveNeeded(fight, fighter, route) !== move) return [];
    const plan: Plan = { ...selectedPlan(context), ...route, move };
    const label = viewer.t(`Offer.advance.${move}`, { metres: route.advance });
    const tip = moveCost(context, plan);
    return [{ id: `advance:${move}`, label, group: "minor", tip, build: (): D100Input => actionFor(context, plan) }];
  });
}

export function positionOffers({ fight, fighter, viewer: { t, isGM } }: D100Context): Offer[] {
  if (!isGM || !areApart(fight)) return [];
  const label = t("Tool.position");
  const fields = [field(t, "advanced", fighter.combatant.advanced, { hint: t("Form.advancedHint") })];
  const offer: Offer = {
    id: "position",
    label,
    group: "gm",
    form: { title: label, intro: fighter.name, fields },
    build: (_, values): D100Input => ({
      type: "position",
      targets: [fighter.id],
      advanced: numberIn(values, "advanced"),
    }),
  };
  return [offer];
}
