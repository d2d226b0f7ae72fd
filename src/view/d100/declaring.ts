// Turns a plan into its action, for one fighter or for several at once, and finds the plans to repeat.
import { findFighter } from "../../rules/common/fight";
import type { D100Input, Plan } from "../../rules/d100/actions";
import { undeclared } from "../../rules/d100/order";
import { isLegal } from "../../rules/d100/plan-checks";
import { type D100Fight, type D100Fighter, isConscious, spellOf, weaponOf } from "../../rules/d100/state";
import { controls, type Viewer } from "../viewer";
import type { D100Context } from "./plans";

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
  return items.map((item) => ({ ...plan, item, targets })).find((each) => isLegal(fight, fighter, each));
}

/** A plan is a declaration while the sides declare, and an act on the fighter's turn. */
export function actionFor({ fight, fighter, selections }: D100Context, plan: Plan): D100Input {
  if (fight.encounter.phase !== "declare") return { ...plan, type: "act", fighter: fighter.id, force: false };
  const others = fight.fighters.filter(
    (each) => each !== fighter && selections.also.includes(each.id) && each.combatant.side === fighter.combatant.side,
  );
  const plans = others.flatMap((each) => {
    const own = adapted(fight, fighter, each, plan);
    return own ? [{ ...own, fighter: each.id }] : [];
  });
  return { type: "declare", plans: [{ ...plan, fighter: fighter.id }, ...plans] };
}

/** A move that has been made, or a blow at someone who is down by now, is not what anyone means to repeat. */
function isOutworn(fight: D100Fight, fighter: D100Fighter, { activity, to, move, targets }: Plan): boolean {
  if (activity === "move") return to !== null || move !== "still";
  const target = findFighter(fight, targets[0]);
  return target !== undefined && target.combatant.side !== fighter.combatant.side && !isConscious(target);
}

/** Last round's plans that can be declared again, without their moves. */
export function repeatablePlans(fight: D100Fight, viewer: Viewer): (Plan & { fighter: string })[] {
  return undeclared(fight).flatMap((fighter) => {
    const last = fighter.combatant.lastPlan;
    if (!last || !controls(viewer, fighter) || isOutworn(fight, fighter, last)) return [];
    const plan: Plan = { ...last, to: null, move: "still", spared: [], modifiers: [] };
    return isLegal(fight, fighter, plan) ? [{ ...plan, fighter: fighter.id }] : [];
  });
}
