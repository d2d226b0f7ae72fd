// A13, A14: ranks, the metres between them, and who can reach whom.
import { note } from "../common/effects";
import { type CombatantState, getFighters, isRunning, otherSide, type Rank, RANKS, type Side } from "../common/fight";
import type { Reason } from "../common/rule-set";
import { struckIn } from "../common/struck";
import { type Move, MOVES, type Plan } from "./actions";
import { asItStood } from "./group";
import type { Spell } from "./items";
import { type D100Encounter, type D100Fight, type D100Fighter, isConscious, raisesDead } from "./state";

export const ranksOf = ({ encounter }: D100Fight): readonly Rank[] => (encounter.backRank ? RANKS : RANKS.slice(0, 2));

export const isBehind = (rank: Rank, other: Rank): boolean => RANKS.indexOf(rank) > RANKS.indexOf(other);

/** A11: whether a move that was declared from one rank to another may stop at a third. */
export const isOnTheWay = (from: Rank, goal: Rank, stop: Rank): boolean =>
  stop === from || stop === goal || (stop === "middle" && from !== goal);

/** A14: the metres that a kind of move covers. */
export function moveDistance(agility: number, move: Move): number {
  const metres = { still: 3, normal: Math.floor(agility / 2) + 10, full: agility + 30 };
  return Math.max(3, metres[move]);
}

/** A13: metres behind one's own front. */
function depth(encounter: D100Encounter, rank: Rank): number {
  return rank === "front" ? 0 : encounter.middleGap + (rank === "back" ? encounter.backGap : 0);
}

export const gapBetween = (encounter: D100Encounter, from: Rank, to: Rank): number =>
  Math.abs(depth(encounter, from) - depth(encounter, to));

type Place = Pick<CombatantState, "side" | "rank">;

export function metresBetween(encounter: D100Encounter, from: Place, to: Place): number {
  if (from.side === to.side) return gapBetween(encounter, from.rank, to.rank);
  return depth(encounter, from.rank) + encounter.frontGap + depth(encounter, to.rank);
}

export const distance = ({ encounter }: D100Fight, from: D100Fighter, to: D100Fighter): number =>
  metresBetween(encounter, from.combatant, to.combatant);

/** The slowest kind of move that gets there, or a full move if none does. */
export function moveNeeded(fight: D100Fight, fighter: D100Fighter, to: Rank): Move {
  const metres = gapBetween(fight.encounter, fighter.combatant.rank, to);
  return MOVES.find((move) => moveDistance(fighter.statBlock.stats.agility, move) >= metres) ?? "full";
}

/** The fighter where its move ends, for reading only. A retreat ends its engagements (A15). */
export function afterMove(fighter: D100Fighter, to: Rank | null): D100Fighter {
  if (to === null) return fighter;
  const engaged = isBehind(to, fighter.combatant.rank) ? [] : fighter.combatant.engaged;
  return { ...fighter, combatant: { ...fighter.combatant, rank: to, engaged } };
}

export function moveTo(fight: D100Fight, fighter: D100Fighter, to: Rank): void {
  const { combatant } = fighter;
  if (to === combatant.rank) return;
  note(fight, `moves.${to}`, { who: fighter.id, data: { metres: gapBetween(fight.encounter, combatant.rank, to) } });
  if (isBehind(to, combatant.rank)) combatant.engaged = [];
  combatant.rank = to;
}

/** Whether a conscious fighter of `side`, other than `except`, stands in a rank that passes the test. */
function isHeld(fight: D100Fight, side: Side, except: string, test: (rank: Rank) => boolean): boolean {
  return fight.fighters.some((each) => {
    if (each.combatant.side !== side || each.id === except) return false;
    const stood = asItStood(fight, each);
    return test(stood.combatant.rank) && isConscious(stood);
  });
}

/** A13: for melee, a side's foremost rank with a conscious fighter counts as its front. */
export const isAtFront = (fight: D100Fight, { id, combatant }: D100Fighter): boolean =>
  combatant.rank === "front" || !isHeld(fight, combatant.side, id, (rank) => isBehind(combatant.rank, rank));

/** A17: one who is engaged, or faces the enemy's front, cannot shoot. */
export function hasEnemyInFront(fight: D100Fight, { id, combatant }: D100Fighter): boolean {
  if (combatant.engaged.length > 0) return true;
  return combatant.rank === "front" && isHeld(fight, otherSide(combatant.side), id, (rank) => rank === "front");
}

/** A12. One who guards has stepped into the way, and so cannot be guarded in turn. */
export function guardsOf(fight: D100Fight, ward: D100Fighter): D100Fighter[] {
  if (ward.combatant.guarding !== null) return [];
  return fight.fighters.filter((each) => each.combatant.guarding === ward.id && isConscious(asItStood(fight, each)));
}

/** A11, A13: melee is between the two fronts. A guard is exposed wherever its ward is. */
export function whyNotInMelee(fight: D100Fight, attacker: D100Fighter, target: D100Fighter): Reason | null {
  if (!isAtFront(fight, attacker)) return { key: "notAtFront", rule: "A13" };
  const wards = getFighters(fight, target.combatant.guarding === null ? [] : [target.combatant.guarding]);
  const exposed = isAtFront(fight, target) || wards.some((ward) => isAtFront(fight, asItStood(fight, ward)));
  return exposed ? null : { key: "targetNotAtFront", rule: "A13", who: target.id };
}

export function whyOutOfRange(fight: D100Fight, from: D100Fighter, to: D100Fighter, range: number): Reason | null {
  const metres = distance(fight, from, to);
  return metres > range ? { key: "outOfRange", rule: "A17", data: { metres, range } } : null;
}

const sharesArea = (one: Rank, other: Rank): boolean => (one === "back") === (other === "back");

/** A13. An enemy is touched where melee would reach it. */
export function canTouch(fight: D100Fight, caster: D100Fighter, target: D100Fighter): boolean {
  if (caster.combatant.side !== target.combatant.side) return whyNotInMelee(fight, caster, target) === null;
  return sharesArea(caster.combatant.rank, target.combatant.rank);
}

/** A13: an area takes the back rank alone, or front and middle together. Outside a fight it takes those named. */
export function spellTargets(fight: D100Fight, spell: Spell, plan: Pick<Plan, "targets" | "spared">): D100Fighter[] {
  const struck = struckIn(fight);
  if (struck) return struck;
  const named = getFighters(fight, spell.area && !isRunning(fight) ? plan.targets : plan.targets.slice(0, 1));
  const [mark] = named;
  if (!mark || !spell.area || !isRunning(fight)) return named;
  const { side, rank } = asItStood(fight, mark).combatant;
  return fight.fighters.filter((each) => {
    const { combatant, statuses } = asItStood(fight, each);
    const passedOver = (statuses.dead && !raisesDead(spell)) || plan.spared.includes(each.id);
    return combatant.side === side && sharesArea(combatant.rank, rank) && !passedOver;
  });
}
