// Turns a plan into its action, for one fighter or for several at once.
import type { D100Input, Plan } from "../../rules/d100/actions";
import { closingIn } from "../../rules/d100/closing-in";
import { isLegalAfter, plansBefore } from "../../rules/d100/later-plans";
import { moveRange } from "../../rules/d100/ranks";
import { type D100Fight, type D100Fighter, spellOf, talentOf, weaponOf } from "../../rules/d100/state";
import { UNARMED } from "../../rules/d100/unarmed";
import { type D100Context, standingPlan } from "./plans";
import { chosenSlot, isLaterAction, openSlot } from "./several-actions";

/** The weapons, spells or talents of `fighter` that do what the leader's does, those of the same name first. */
function alikeGear(leader: D100Fighter, { statBlock }: D100Fighter, { activity, item }: Plan): string[] {
  const talent = activity === "talent" ? talentOf(leader, item) : undefined;
  if (talent) return (statBlock.talents ?? []).filter(({ name }) => name === talent.name).map(({ id }) => id);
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
  const items = plan.item === null || plan.item === UNARMED.id ? [plan.item] : alikeGear(leader, fighter, plan);
  const onItself = (plan.activity === "spell" || plan.activity === "talent") && plan.targets[0] === leader.id;
  const targets = onItself ? [fighter.id] : plan.targets;
  // A27: one who is slower keeps up as well as it can.
  const route = plan.advance && { advance: Math.min(plan.advance, moveRange(fighter, plan.move)) };
  return items
    .map((item) => closingIn(fight, fighter, { ...plan, ...route, item, targets }))
    .find((each) => isLegalAfter(fight, fighter, plansBefore(fighter, openSlot(fighter)), each));
}

/** The others for whom the user declares with the same click. */
export const ticked = ({ fight, fighter, selections }: D100Context): D100Fighter[] =>
  fight.fighters.filter(
    (each) => each !== fighter && selections.also.includes(each.id) && each.combatant.side === fighter.combatant.side,
  );

export type Declaration = Plan & { fighter: string; slot?: number };

export const declaration = ({ id }: D100Fighter, slot: number, plan: Plan): Declaration => ({
  ...plan,
  fighter: id,
  ...(slot > 0 && { slot }),
});

/** A plan is a declaration while the sides declare, and an act on the fighter's turn. A new one charges if it must (A27). */
export function actionFor(context: D100Context, plan: Plan): D100Input {
  const { fight, fighter } = context;
  const closed = standingPlan(context) || isLaterAction(context) ? plan : closingIn(fight, fighter, plan);
  if (fight.encounter.phase !== "declare") return { ...closed, type: "act", fighter: fighter.id, force: false };
  const plans = ticked(context).flatMap((each) => {
    const own = adapted(fight, fighter, each, plan);
    return own ? [declaration(each, openSlot(each), own)] : [];
  });
  return { type: "declare", plans: [declaration(fighter, chosenSlot(context), closed), ...plans] };
}
