// A13, A14, A27: moving between ranks and across a gap, and who can reach whom.
import { note } from "../common/effects";
import { getFighters, isRunning, otherSide, type Rank, RANKS, type Side } from "../common/fight";
import type { Reason } from "../common/rule-set";
import { struckIn } from "../common/struck";
import { whyForbidden } from "../common/traits";
import { type Move, MOVES, type Plan } from "./actions";
import { asItActs, asItStood } from "./group";
import type { Spell } from "./items";
import {
  areApart,
  CLOSE,
  depthOf,
  leadOf,
  metresAhead,
  metresBetween,
  roomAhead,
  type Spot,
  standAt,
  stoppedShort,
} from "./positions";
import { agilityOf, type D100Encounter, type D100Fight, type D100Fighter, isConscious, raisesDead } from "./state";

export const ranksOf = ({ encounter }: D100Fight): readonly Rank[] => (encounter.backRank ? RANKS : RANKS.slice(0, 2));

export const isBehind = (rank: Rank, other: Rank): boolean => RANKS.indexOf(rank) > RANKS.indexOf(other);

/** A11: whether a move that was declared from one rank to another may stop at a third. */
export const isOnTheWay = (from: Rank, goal: Rank, stop: Rank): boolean =>
  stop === from || stop === goal || (stop === "middle" && from !== goal);

/** A14: the metres that a kind of move covers. */
export function moveDistance(agility: number, move: Move): number {
  if (move === "still") return 3;
  return Math.max(3, move === "normal" ? Math.floor(agility / 2) + 10 : agility + 30);
}

export const moveRange = (fighter: D100Fighter, move: Move): number => moveDistance(agilityOf(fighter), move);

export const gapBetween = (encounter: D100Encounter, from: Rank, to: Rank): number =>
  Math.abs(depthOf(encounter, from) - depthOf(encounter, to));

export const distance = ({ encounter }: D100Fight, from: D100Fighter, to: D100Fighter): number =>
  metresBetween(encounter, from.combatant, to.combatant);

/** Where a plan goes: to another rank, and while the lines are apart, some metres forward (A27). */
export type Route = Pick<Plan, "to" | "advance">;

export const goesAnywhere = ({ to, advance }: Route): boolean => to !== null || Boolean(advance);

/** The length of a route, if nobody is in the way. */
export const metresOf = ({ encounter }: D100Fight, { combatant }: D100Fighter, { to, advance = 0 }: Route): number =>
  gapBetween(encounter, combatant.rank, to ?? combatant.rank) + advance;

/** The slowest kind of move that gets there, or a full move if none does. */
export function moveNeeded(fight: D100Fight, fighter: D100Fighter, route: Route): Move {
  const metres = metresOf(fight, fighter, route);
  return MOVES.find((move) => moveRange(fighter, move) >= metres) ?? "full";
}

/** A15: whether going from one spot to the other is a move to the rear. */
export const isRetreat = ({ encounter }: D100Fight, from: Spot, to: Spot): boolean =>
  from.advanced === to.advanced ? isBehind(to.rank, from.rank) : leadOf(encounter, to) < leadOf(encounter, from);

/** Where a route ends. A27: that is at the nearest enemy, if it would go further. */
export function endOf(fight: D100Fight, { combatant }: D100Fighter, { to, advance = 0 }: Route): Spot {
  const rank = to ?? combatant.rank;
  if (!areApart(fight)) return { rank, advanced: 0 };
  const goal = { side: combatant.side, rank, advanced: combatant.advanced + advance };
  return stoppedShort(goal, roomAhead(fight, goal));
}

/** The fighter where its move ends, for reading only. A retreat ends its engagements (A15). */
export function afterMove(fight: D100Fight, fighter: D100Fighter, route: Route): D100Fighter {
  if (!goesAnywhere(route)) return fighter;
  const end = endOf(fight, fighter, route);
  const engaged = isRetreat(fight, fighter.combatant, end) ? [] : fighter.combatant.engaged;
  return { ...fighter, combatant: { ...fighter.combatant, ...end, engaged } };
}

/** Moves the fighter, and says so on the card. A8: an enemy who came forward in the same instant stops it sooner. */
export function goTo(fight: D100Fight, fighter: D100Fighter, goal: Spot): void {
  const { id: who, combatant } = fighter;
  const from = { ...combatant };
  if (goal.rank === from.rank && goal.advanced === from.advanced) return;
  standAt(fight, fighter, goal);
  const data = { metres: metresBetween(fight.encounter, from, combatant) };
  const retreats = isRetreat(fight, from, combatant);
  if (retreats) combatant.engaged = [];
  if (combatant.rank !== from.rank) note(fight, `moves.${combatant.rank}`, { who, data });
  else if (data.metres > 0) note(fight, retreats ? "fallsBack" : "advances", { who, data });
}

/** To another rank, keeping the metres that it has advanced. */
export const moveTo = (fight: D100Fight, fighter: D100Fighter, rank: Rank): void =>
  goTo(fight, fighter, { rank, advanced: fighter.combatant.advanced });

/** Whether a conscious fighter of `side`, other than `except`, stands in a rank that passes the test. */
function isHeld(fight: D100Fight, side: Side, except: string, test: (rank: Rank) => boolean): boolean {
  for (const each of fight.fighters) {
    if (each.combatant.side !== side || each.id === except) continue;
    const stood = asItStood(fight, each);
    if (test(stood.combatant.rank) && isConscious(stood)) return true;
  }
  return false;
}

/** A13: for melee, a side's foremost rank with a conscious fighter counts as its front. */
export const isAtFront = (fight: D100Fight, { id, combatant }: D100Fighter): boolean =>
  combatant.rank === "front" || !isHeld(fight, combatant.side, id, (rank) => isBehind(combatant.rank, rank));

/** A17, A27: one who is engaged, faces the enemy's front or has an enemy close by cannot shoot. */
export function hasEnemyInFront(fight: D100Fight, { id, combatant }: D100Fighter): boolean {
  if (combatant.engaged.length > 0) return true;
  if (areApart(fight)) return roomAhead(fight, combatant) <= CLOSE;
  return combatant.rank === "front" && isHeld(fight, otherSide(combatant.side), id, (rank) => rank === "front");
}

const canGuard = (stood: D100Fighter): boolean => isConscious(stood) && !whyForbidden(stood, "action");

/** A12. One who guards has stepped into the way, and so cannot be guarded in turn. */
export function guardsOf(fight: D100Fight, ward: D100Fighter): D100Fighter[] {
  const guards: D100Fighter[] = [];
  if (ward.combatant.guarding !== null) return guards;
  for (const each of fight.fighters) {
    if (each.combatant.guarding === ward.id && canGuard(asItStood(fight, each))) guards.push(each);
  }
  return guards;
}

const fallsShort = ({ id }: D100Fighter, metres: number): Reason | null =>
  metres > 0 ? { key: "fallsShort", rule: "A27", who: id, data: { metres } } : null;

/** A27: the attacker must have come up to its target, which no other enemy may stand ahead of. */
function whyNotReached(
  fight: D100Fight,
  attacker: D100Fighter,
  target: D100Fighter,
  wards: D100Fighter[],
): Reason | null {
  const places = [target, ...wards].map(({ combatant }) => combatant);
  const metres = Math.min(...places.map((each) => metresAhead(fight.encounter, attacker.combatant, each)));
  // Only the fallen can have been left behind.
  if (metres < -CLOSE) return { key: "cannotTouch", rule: "A27", who: target.id };
  const isForemost = metres <= Math.max(0, roomAhead(fight, attacker.combatant));
  return isForemost ? fallsShort(target, metres) : { key: "targetNotForemost", rule: "A27", who: target.id };
}

/** A11, A13: melee is between the two fronts. A guard is exposed wherever its ward is. */
export function whyNotInMelee(fight: D100Fight, attacker: D100Fighter, target: D100Fighter): Reason | null {
  const { guarding } = target.combatant;
  const wards = guarding === null ? [] : getFighters(fight, [guarding]).map((ward) => asItStood(fight, ward));
  if (areApart(fight)) return whyNotReached(fight, attacker, target, wards);
  if (!isAtFront(fight, attacker)) return { key: "notAtFront", rule: "A13" };
  const exposed = isAtFront(fight, target) || wards.some((ward) => isAtFront(fight, ward));
  return exposed ? null : { key: "targetNotAtFront", rule: "A13", who: target.id };
}

/** A11, A27: whether another enemy has come between the two, so that the attacker may turn on that one. */
export const isScreened = (fight: D100Fight, attacker: D100Fighter, target: D100Fighter): boolean =>
  whyNotInMelee(fight, asItActs(fight, attacker), asItStood(fight, target))?.key === "targetNotForemost";

export function whyOutOfRange(fight: D100Fight, from: D100Fighter, to: D100Fighter, range: number): Reason | null {
  const metres = distance(fight, from, to);
  return metres > range ? { key: "outOfRange", rule: "A17", data: { metres, range } } : null;
}

/** A27: while the lines are apart, allies are together when they are as near as front and middle are. */
const togetherWithin = ({ encounter }: D100Fight): number => Math.max(CLOSE, encounter.middleGap);

/** A13: whether two of one side are within touch, and in one area. */
function areTogether(fight: D100Fight, one: D100Fighter, other: D100Fighter): boolean {
  if (areApart(fight)) return distance(fight, one, other) <= togetherWithin(fight);
  return (one.combatant.rank === "back") === (other.combatant.rank === "back");
}

/** A13. An enemy is touched where melee would reach it. */
export function canTouch(fight: D100Fight, caster: D100Fighter, target: D100Fighter): boolean {
  if (caster.combatant.side !== target.combatant.side) return whyNotInMelee(fight, caster, target) === null;
  return areTogether(fight, caster, target);
}

/** The same with its reason, which has the metres if an advance would help (A27). */
export function whyNoTouch(fight: D100Fight, caster: D100Fighter, target: D100Fighter): Reason | null {
  if (canTouch(fight, caster, target)) return null;
  const outOfTouch: Reason = { key: "cannotTouch", rule: "A13", who: target.id };
  if (!areApart(fight)) return outOfTouch;
  if (caster.combatant.side !== target.combatant.side) return whyNotInMelee(fight, caster, target);
  const ahead = metresAhead(fight.encounter, caster.combatant, target.combatant);
  return fallsShort(target, ahead - togetherWithin(fight)) ?? outOfTouch;
}

/** A13: an area takes the back rank alone, or front and middle together. Outside a fight it takes those named. */
export function spellTargets(
  fight: D100Fight,
  spell: Pick<Spell, "area" | "status" | "removes">,
  plan: Pick<Plan, "targets" | "spared">,
): D100Fighter[] {
  const struck = struckIn(fight);
  if (struck) return struck;
  const named = getFighters(fight, spell.area && !isRunning(fight) ? plan.targets : plan.targets.slice(0, 1));
  const [mark] = named;
  if (!mark || !spell.area || !isRunning(fight)) return named;
  const centre = asItStood(fight, mark);
  const spared = new Set(plan.spared);
  return fight.fighters.filter((each) => {
    if (each.combatant.side !== centre.combatant.side || spared.has(each.id)) return false;
    const stood = asItStood(fight, each);
    return areTogether(fight, stood, centre) && (!stood.statuses.dead || raisesDead(spell));
  });
}
