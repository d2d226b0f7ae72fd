// The d100 game on the battlefield: plans, guards and engagements, areas, metres and terrain.
import { draftOf, findFighter, getFighter, getFighters, type Rank, type Side } from "../../rules/common/fight";
import type { ActivityId, D100Action, Plan } from "../../rules/d100/actions";
import { isHostile } from "../../rules/d100/activities/spell";
import { canAct } from "../../rules/d100/order";
import { metresBetween } from "../../rules/d100/positions";
import { endOf, goesAnywhere, goTo, guardsOf, ranksOf, type Route, spellTargets } from "../../rules/d100/ranks";
import { plansLeft } from "../../rules/d100/several-actions";
import { consumableOf, type D100Fight, type D100Fighter, spellOf } from "../../rules/d100/state";
import { TERRAINS } from "../../rules/d100/statuses";
import { spendTurn } from "../../rules/d100/turn";
import type { GameFacts, Link, Scene } from "../battlefield/game-facts";
import type { Viewer } from "../viewer";
import { standoff } from "./distances";
import { isPlanSecret, knowsPlan } from "./intent";

/** Those whose `Glance` names the target. A guard's does too, and is drawn while the guard holds. */
const AIMED_OPENLY: readonly ActivityId[] = ["attack", "throw"];

function planKind(fighter: D100Fighter, { activity, item }: Plan, target: D100Fighter): "attack" | "aid" | null {
  if (AIMED_OPENLY.includes(activity)) return "attack";
  const spell = activity === "spell" ? spellOf(fighter, item) : undefined;
  if (spell) return isHostile(fighter, spell, target) ? "attack" : "aid";
  const consumable = activity === "item" ? consumableOf(fighter, item) : undefined;
  if (!consumable) return null;
  const helps = consumable.hp > 0 || consumable.mp > 0 || target.combatant.side === fighter.combatant.side;
  return helps ? "aid" : "attack";
}

function linksOfPlan(fight: D100Fight, from: D100Fighter, viewer: Viewer, plan: Plan): Link[] {
  if (!knowsPlan(viewer, from, from.combatant.side) && !AIMED_OPENLY.includes(plan.activity)) return [];
  const to = findFighter(fight, plan.targets[0]);
  const kind = to && planKind(from, plan, to);
  return to && kind ? [{ from, to, kind }] : [];
}

/** C8: two blows at one target are one arrow. */
function planLinks(fight: D100Fight, from: D100Fighter, viewer: Viewer): Link[] {
  const all = canAct(fight, from) ? plansLeft(from).flatMap((plan) => linksOfPlan(fight, from, viewer, plan)) : [];
  return all.filter((link, i) => all.findIndex(({ to, kind }) => to === link.to && kind === link.kind) === i);
}

function guardLinks(fight: D100Fight, from: D100Fighter): Link[] {
  const to = findFighter(fight, from.combatant.guarding);
  return to && guardsOf(fight, to).includes(from) ? [{ from, to, kind: "guard" }] : [];
}

/** A15: an engagement is mutual and crosses the sides, so the party's lists have each pair once. */
function engagements(fight: D100Fight): Link[] {
  return fight.fighters
    .filter(({ combatant }) => combatant.side === "party")
    .flatMap((from) => getFighters(fight, from.combatant.engaged).map((to): Link => ({ from, to, kind: "engaged" })));
}

function links(fight: D100Fight, viewer: Viewer): Link[] {
  const open = fight.fighters.filter((each) => !isPlanSecret(fight, each, viewer));
  const planned = open.flatMap((each) => [...planLinks(fight, each, viewer), ...guardLinks(fight, each)]);
  return [...planned, ...engagements(fight)];
}

/** A caster's step can take it into its own area, or out of it. */
function afterStep(fight: D100Fight, id: string, route: Route): D100Fight {
  if (!goesAnywhere(route)) return fight;
  const draft = draftOf(fight);
  const caster = getFighter(draft, id);
  spendTurn(draft, caster);
  goTo(draft, caster, endOf(draft, caster, route));
  return draft;
}

function caughtByPlan(fight: D100Fight, plan: Omit<Plan, "force"> & { fighter: string }): string[] {
  const spell = plan.activity === "spell" ? spellOf(getFighter(fight, plan.fighter), plan.item) : undefined;
  if (!spell) return plan.targets;
  return spellTargets(afterStep(fight, plan.fighter, plan), spell, plan).map(({ id }) => id);
}

/** A declaration catches those whom carrying it out would, as things stand. */
function caught(fight: D100Fight, action: D100Action): D100Fighter[] | null {
  if (action.type !== "act" && action.type !== "declare") return null;
  const plans = action.type === "act" ? [action] : action.plans;
  const ids = plans.flatMap((plan) => caughtByPlan(fight, plan));
  return getFighters(fight, ids);
}

const metres = (fight: D100Fight, side: Side, rank: Rank): number | null =>
  ranksOf(fight).includes(rank)
    ? metresBetween(fight.encounter, { side: "party", rank: "front", advanced: 0 }, { side, rank, advanced: 0 })
    : null;

/** Of several grounds, the last in `TERRAINS` is the one that most changes how the place looks. */
const scene = ({ encounter: { terrains } }: D100Fight): Scene => ({
  ground: TERRAINS.findLast((each) => each !== "dark" && terrains.includes(each)) ?? null,
  darkness: terrains.includes("dark") ? "dark" : null,
});

export const d100Facts: GameFacts<D100Fight, D100Action> = { links, caught, metres, standoff, scene };
