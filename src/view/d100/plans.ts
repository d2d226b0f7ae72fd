// The plan that a user is setting up or has declared, and the options with which its move is chosen.
import { isRunning, type Rank } from "../../rules/common/fight";
import { IDLE_PLAN, MOVES, type Plan } from "../../rules/d100/actions";
import { gapBetween, isBehind, moveDistance, moveNeeded, ranksOf } from "../../rules/d100/ranks";
import type { D100Fight } from "../../rules/d100/state";
import { joinList } from "../../text/translate";
import { choicesOf, field, type Field } from "../forms";
import type { OfferContext } from "../offers/offer";

export type D100Context = OfferContext<D100Fight>;

/** The plan that stands for this fighter's turn, once there is no more declaring. */
export const standingPlan = ({ fight, fighter }: D100Context): Plan | null =>
  fight.encounter.phase === "act" && !fighter.combatant.done ? fighter.combatant.plan : null;

/** The move that the user has set up. A move too slow for its distance is made faster. */
export function selectedPlan({ fight, fighter, selections }: D100Context, goal?: Rank): Plan {
  const { options, modifiers } = selections;
  const willing = options.resisting ? options.resisting === "willing" : null;
  if (!isRunning(fight)) return { ...IDLE_PLAN, modifiers, willing };
  const to = goal ?? ranksOf(fight).find((rank) => rank === options.to && rank !== fighter.combatant.rank) ?? null;
  const needed = to ? moveNeeded(fight, fighter, { to }) : "still";
  const move = MOVES.findLast((each) => each === needed || each === options.move) ?? needed;
  return { ...IDLE_PLAN, modifiers, willing, to, move, delay: options.delay === true };
}

export const moveAlone = (plan: Plan): Plan => ({ ...plan, activity: "move", item: null, targets: [] });

export function moveCost({ fight, fighter, viewer: { t } }: D100Context, { to, move }: Plan): string {
  const { rank, engaged } = fighter.combatant;
  const costs = [t("Move.cost", { move: t(`Move.${move}`), metres: gapBetween(fight.encounter, rank, to ?? rank) })];
  if (move === "full") costs.push(t("Move.fullCost"));
  if (to && isBehind(to, rank))
    costs.push(t(engaged.length > 0 ? `Move.engagedCost.${fight.settings.engagedRetreat}` : "Move.retreatCost"));
  return joinList(t, costs);
}

/** Whether the targets of a spell resist it. Only a fighter with spells is asked. */
function resistingOptions({ fighter, selections, viewer: { t } }: D100Context): Field[] {
  if (fighter.statBlock.spells.length === 0) return [];
  const choices = [
    { value: "", label: t("Form.resistingChoice.usual") },
    ...choicesOf(t, "Form.resistingChoice", ["willing", "resist"]),
  ];
  return [field(t, "resisting", selections.options.resisting ?? "", { choices })];
}

function moveOptions(context: D100Context, plan: Plan): Field[] {
  const { fight, fighter, viewer } = context;
  const { t } = viewer;
  const otherRanks = ranksOf(fight).filter((rank) => rank !== fighter.combatant.rank);
  const goals = [{ value: "", label: t("Move.stay") }, ...choicesOf(t, "Rank.d100", otherRanks)];
  const moves = MOVES.map((value) => ({
    value,
    label: t("Move.cost", { move: t(`Move.${value}`), metres: moveDistance(fighter.statBlock.stats.agility, value) }),
  }));
  return [
    field(t, "to", plan.to ?? "", { choices: goals, hint: plan.to ? moveCost(context, plan) : undefined }),
    field(t, "move", plan.move, { choices: moves }),
  ];
}

export function planOptions(context: D100Context): Field[] {
  const { fight, viewer } = context;
  if (standingPlan(context)) return [];
  if (!isRunning(fight)) return resistingOptions(context);
  const plan = selectedPlan(context);
  const options = [...moveOptions(context, plan), ...resistingOptions(context)];
  if (fight.encounter.phase === "declare") options.push(field(viewer.t, "delay", plan.delay));
  return options;
}
