// A10: the lines of the card that a side gets when it commits its declarations.
import { note, title } from "../common/effects";
import { otherSide, type Side } from "../common/fight";
import type { Plan } from "./actions";
import { declaringOrder, wisestOf } from "./order";
import { actionsThisRound, plansBetween } from "./several-actions";
import { type D100Fight, type D100Fighter, spellOf, talentOf, weaponOf } from "./state";
import { UNARMED } from "./unarmed";

/** What a note keeps of a plan. Each reader is told as much of it as the tracker tells them. */
export type NotedPlan = Pick<Plan, "activity" | "move" | "advance"> & {
  side: Side;
  name: string;
  to: NonNullable<Plan["to"]> | "";
  /** C8: its number among several, from 1. */
  nth?: number;
  /** Only one that has no name of its own. */
  item?: string;
};

function notePlan(fight: D100Fight, fighter: D100Fighter, plan: Plan, nth: number | null): void {
  const { side } = fighter.combatant;
  const { activity, move, item, to, advance, targets, text } = plan;
  const name = (weaponOf(fighter, item) ?? spellOf(fighter, item) ?? talentOf(fighter, item))?.name ?? text;
  const data: NotedPlan = { activity, move, side, name, to: to ?? "" };
  if (advance) data.advance = advance;
  if (nth) data.nth = nth;
  if (item === UNARMED.id) data.item = item;
  note(fight, plan.delay ? "plan.delayed" : "plan.inTurn", { who: fighter.id, whom: targets[0], data });
}

function notePlans(fight: D100Fight, fighter: D100Fighter): void {
  const plans = plansBetween(fighter, 0, actionsThisRound(fighter));
  let nth = 0;
  for (const plan of plans) notePlan(fight, fighter, plan, plans.length > 1 ? ++nth : null);
}

/** Left out if a fall or an edit has since changed the 知識 that decided it. */
function noteKnowledge(fight: D100Fight, first: Side): void {
  const [party, foes] = [wisestOf(fight, "party"), wisestOf(fight, "foes")];
  if (!party || !foes || declaringOrder(fight)[0] !== first) return;
  const data = { party: party.statBlock.stats.knowledge, foes: foes.statBlock.stats.knowledge };
  note(fight, `declaresFirst.${first}`, { who: party.id, whom: foes.id, data });
}

/** `wereOpen` are the sides that had yet to commit before this action. With no plan to tell there is no card. */
export function recapDeclarations(fight: D100Fight, wereOpen: readonly Side[]): void {
  if (wereOpen.length === fight.encounter.declaring.length) return;
  const closed = wereOpen.filter((side) => !fight.encounter.declaring.includes(side));
  for (const side of closed)
    for (const fighter of fight.fighters) if (fighter.combatant.side === side) notePlans(fight, fighter);
  const [side, second] = closed;
  if (!side || fight.log.length === 0) return;
  title(fight, `declared.${second ? "both" : side}`, { data: { round: fight.encounter.round }, recap: true });
  noteKnowledge(fight, wereOpen.length > 1 ? side : otherSide(side));
}
