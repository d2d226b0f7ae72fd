// Turns a plan into its action, for one fighter or for several at once, and finds the plans to repeat.
import { findFighter } from "../../rules/common/fight";
import type { D100Input, Plan } from "../../rules/d100/actions";
import { closingIn } from "../../rules/d100/closing-in";
import { undeclared } from "../../rules/d100/order";
import { isLegal } from "../../rules/d100/plan-checks";
import { goesAnywhere, moveRange } from "../../rules/d100/ranks";
import { type D100Fight, type D100Fighter, isConscious, spellOf, weaponOf } from "../../rules/d100/state";
import { controls, type Viewer } from "../viewer";
import { type D100Context, standingPlan } from "./plans";

/** The weapons or spells of `fighter` that do what the leader's does, those of the same name first. */
function alikeGear(leader: D100Fighter, { statBlock }: D100Fighter, { activity, item }: Plan): string[] {
  const spell = activity === "spell" ? spellOf(leader, item) : undefined;
  const name = (spell ?? weaponOf(leader, item))?.name;
  const traits = ["effect", "area", "status", "removes"] as const;
  const gear: { id: string; name: string }[] = spell
    ? statBlock.spells.filter((each) => traits.every((trait) => each[trait] === spell[trait]))
    : statBlock.weapons.filter(({ kind }) => activity !== "throw" || kind !== "melee");
  return gear.toSorted((a, b) => Number(b.name === name) - Number(a.name === name)).map(({ id }) => id);
}

/** The same plan for another fighter, with the first of its own weapons or spells that fits. */
function adapted(fight: D100Fight, leader: D100Fighter, fighter: D100Fighter, plan: Plan): Plan | undefined {
  const items = plan.item === null ? [null] : alikeGear(leader, fighter, plan);
  const onItself = plan.activity === "spell" && plan.targets[0] === leader.id;
  const targets = onItself ? [fighter.id] : plan.targets;
  // A27: one who is slower keeps up as well as it can.
  const route = plan.advance && { advance: Math.min(plan.advance, moveRange(fighter, plan.move)) };
  return items
    .map((item) => closingIn(fight, fighter, { ...plan, ...route, item, targets }))
    .find((each) => isLegal(fight, fighter, each));
}

/** A plan is a declaration while the sides declare, and an act on the fighter's turn. A new one charges if it must (A27). */
export function actionFor(context: D100Context, plan: Plan): D100Input {
  const { fight, fighter, selections } = context;
  const closed = standingPlan(context) ? plan : closingIn(fight, fighter, plan);
  if (fight.encounter.phase !== "declare") return { ...closed, type: "act", fighter: fighter.id, force: false };
  const others = fight.fighters.filter(
    (each) => each !== fighter && selections.also.includes(each.id) && each.combatant.side === fighter.combatant.side,
  );
  const plans = others.flatMap((each) => {
    const own = adapted(fight, fighter, each, plan);
    return own ? [{ ...own, fighter: each.id }] : [];
  });
  return { type: "declare", plans: [{ ...closed, fighter: fighter.id }, ...plans] };
}

/** A move that has been made, or a blow at someone who is down by now, is not what anyone means to repeat. */
function isOutworn(fight: D100Fight, fighter: D100Fighter, plan: Plan): boolean {
  if (plan.activity === "move") return goesAnywhere(plan) || plan.move !== "still";
  const target = findFighter(fight, plan.targets[0]);
  return target !== undefined && target.combatant.side !== fighter.combatant.side && !isConscious(target);
}

/** Last round's plans that can be declared again, without their moves. */
export function repeatablePlans(fight: D100Fight, viewer: Viewer): (Plan & { fighter: string })[] {
  return undeclared(fight).flatMap((fighter) => {
    const last = fighter.combatant.lastPlan;
    if (!last || !controls(viewer, fighter) || isOutworn(fight, fighter, last)) return [];
    const { advance: _advance, ...kept } = last;
    const plan = closingIn(fight, fighter, { ...kept, to: null, move: "still", spared: [], modifiers: [] });
    return isLegal(fight, fighter, plan) ? [{ ...plan, fighter: fighter.id }] : [];
  });
}
