// The plan that a user is setting up or has declared, and the options with which its move is chosen.
import { isRunning, type Rank } from "../../rules/common/fight";
import { IDLE_PLAN, MOVES, type Plan } from "../../rules/d100/actions";
import { areApart } from "../../rules/d100/positions";
import { goesAnywhere, isBehind, metresOf, moveNeeded, moveRange, ranksOf } from "../../rules/d100/ranks";
import { inPlace, isMidTurn, plansLeft, withMoveOf } from "../../rules/d100/several-actions";
import type { D100Fight } from "../../rules/d100/state";
import { joinList } from "../../text/translate";
import { choicesOf, field, type Field, readField, type Reading } from "../forms";
import type { OfferContext } from "../offers/offer";
import { roomSeen } from "./distances";
import { earlierPlans, isLaterAction, slotOptions } from "./several-actions";

export type D100Context = OfferContext<D100Fight>;

/** The plan that stands for this fighter's next action, once there is no more declaring. */
export const standingPlan = ({ fight, fighter }: D100Context): Plan | null =>
  fight.encounter.phase === "act" ? (plansLeft(fighter)[0] ?? null) : null;

const advanceField = ({ selections, viewer: { t } }: D100Context): Field =>
  field(t, "advance", selections.options.advance ?? null, { type: "number", min: 0, optional: true, placeholder: "0" });

function readAdvance(context: D100Context): Reading {
  const spec = advanceField(context);
  return readField(context.viewer.t, spec, areApart(context.fight) ? String(spec.value ?? "") : "");
}

/** What is wrong with the metres that the user has typed. */
export function advanceError(context: D100Context): string | null {
  const reading = readAdvance(context);
  return "error" in reading ? reading.error : null;
}

/** A27: no further than the enemy, so that a large number costs no faster move than it must. */
function typedAdvance(context: D100Context): Pick<Plan, "advance"> {
  const reading = readAdvance(context);
  if ("error" in reading || !reading.value) return {};
  return { advance: Math.min(Number(reading.value), roomSeen(context.fight, context.fighter, context.viewer)) };
}

/** The move that the user has set up. A move too slow for its distance is made faster. */
export function selectedPlan(context: D100Context, goal?: Rank): Plan {
  const { fight, fighter, selections } = context;
  const { options, modifiers } = selections;
  const willing = options.resisting ? options.resisting === "willing" : null;
  if (!isRunning(fight)) return { ...IDLE_PLAN, modifiers, willing };
  const [first] = goal ? [] : earlierPlans(context);
  // C8: the first action has settled the move, which is still to come while the sides declare.
  if (first) return (isMidTurn(fighter) ? inPlace : withMoveOf)(first, { ...IDLE_PLAN, modifiers, willing });
  const to = goal ?? ranksOf(fight).find((rank) => rank === options.to && rank !== fighter.combatant.rank) ?? null;
  const route = { to, ...(!goal && typedAdvance(context)) };
  const needed = moveNeeded(fight, fighter, route);
  const move = MOVES.findLast((each) => each === needed || each === options.move) ?? needed;
  return { ...IDLE_PLAN, modifiers, willing, ...route, move, delay: options.delay === true };
}

export const moveAlone = (plan: Plan): Plan => ({ ...plan, activity: "move", item: null, targets: [] });

export function moveCost({ fight, fighter, viewer: { t } }: D100Context, plan: Plan): string {
  const { to, move } = plan;
  const { rank, engaged } = fighter.combatant;
  const costs = [t("Move.cost", { move: t(`Move.${move}`), metres: metresOf(fight, fighter, plan) })];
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
    label: t("Move.cost", { move: t(`Move.${value}`), metres: moveRange(fighter, value) }),
  }));
  const cost = goesAnywhere(plan) ? moveCost(context, plan) : undefined;
  const advance = { ...advanceField(context), hint: advanceError(context) ?? (plan.to ? undefined : cost) };
  return [
    ...(areApart(fight) ? [advance] : []),
    field(t, "to", plan.to ?? "", { choices: goals, hint: plan.to ? cost : undefined }),
    field(t, "move", plan.move, { choices: moves }),
  ];
}

export function planOptions(context: D100Context): Field[] {
  const { fight, viewer } = context;
  if (standingPlan(context)) return [];
  if (!isRunning(fight)) return resistingOptions(context);
  if (isLaterAction(context)) return [...slotOptions(context), ...resistingOptions(context)];
  const plan = selectedPlan(context);
  const options = [...slotOptions(context), ...moveOptions(context, plan), ...resistingOptions(context)];
  if (fight.encounter.phase === "declare") options.push(field(viewer.t, "delay", plan.delay));
  return options;
}
