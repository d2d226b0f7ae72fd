import { note } from "../common/effects";
import { getFighters, isRunning, otherSide, type Rank, RANKS, type Side } from "../common/fight";
import type { Reason } from "../common/rule-set";
import { struckIn } from "../common/struck";
import { type Move, MOVES, type Plan } from "./actions";
import { asItStood } from "./group";
import { type D100Fight, type D100Fighter, type D100Stage, isConscious, raisesDead, type Spell } from "./state";

export const ranksOf = ({ stage }: D100Fight): readonly Rank[] => (stage.backRank ? RANKS : RANKS.slice(0, 2));

export const isBehind = (rank: Rank, other: Rank): boolean => RANKS.indexOf(rank) > RANKS.indexOf(other);

/** A11: whether a move that was declared from one rank to another may stop at a third. */
export const isOnTheWay = (from: Rank, goal: Rank, stop: Rank): boolean =>
  stop === from || stop === goal || (stop === "middle" && from !== goal);

/** A14 */
export function moveDistance(agility: number, move: Move): number {
  const metres = { still: 3, normal: Math.floor(agility / 2) + 10, full: agility + 30 };
  return Math.max(3, metres[move]);
}

/** A13: metres behind one's own front. */
function depth(stage: D100Stage, rank: Rank): number {
  return rank === "front" ? 0 : stage.middleGap + (rank === "back" ? stage.backGap : 0);
}

export const gapBetween = (stage: D100Stage, from: Rank, to: Rank): number =>
  Math.abs(depth(stage, from) - depth(stage, to));

export function distance({ stage }: D100Fight, from: D100Fighter, to: D100Fighter): number {
  if (from.post.side === to.post.side) return gapBetween(stage, from.post.rank, to.post.rank);
  return depth(stage, from.post.rank) + stage.frontGap + depth(stage, to.post.rank);
}

/** The slowest kind of move that gets there, or a full move if none does. */
export function moveNeeded(fight: D100Fight, fighter: D100Fighter, to: Rank): Move {
  const metres = gapBetween(fight.stage, fighter.post.rank, to);
  return MOVES.find((move) => moveDistance(fighter.sheet.stats.agility, move) >= metres) ?? "full";
}

/** The fighter where its move ends, for reading only. A retreat ends its engagements (A15). */
export function afterMove(fighter: D100Fighter, to: Rank | null): D100Fighter {
  if (to === null) return fighter;
  const engaged = isBehind(to, fighter.post.rank) ? [] : fighter.post.engaged;
  return { ...fighter, post: { ...fighter.post, rank: to, engaged } };
}

export function moveTo(fight: D100Fight, fighter: D100Fighter, to: Rank): void {
  const { post } = fighter;
  if (to === post.rank) return;
  note(fight, `moves.${to}`, { who: fighter.id, data: { metres: gapBetween(fight.stage, post.rank, to) } });
  if (isBehind(to, post.rank)) post.engaged = [];
  post.rank = to;
}

/** Whether a conscious fighter of `side`, other than `except`, stands in a rank that passes the test. */
function isHeld(fight: D100Fight, side: Side, except: string, test: (rank: Rank) => boolean): boolean {
  return fight.fighters.some((each) => {
    if (each.post.side !== side || each.id === except) return false;
    const stood = asItStood(fight, each);
    return test(stood.post.rank) && isConscious(stood);
  });
}

/** A13: for melee, a side's foremost rank with a conscious fighter counts as its front. */
export const isAtFront = (fight: D100Fight, { id, post }: D100Fighter): boolean =>
  post.rank === "front" || !isHeld(fight, post.side, id, (rank) => isBehind(post.rank, rank));

/** A17 */
export function hasEnemyInFront(fight: D100Fight, { id, post }: D100Fighter): boolean {
  if (post.engaged.length > 0) return true;
  return post.rank === "front" && isHeld(fight, otherSide(post.side), id, (rank) => rank === "front");
}

/** A12. One who guards has stepped into the way, and so cannot be guarded in turn. */
export function guardsOf(fight: D100Fight, ward: D100Fighter): D100Fighter[] {
  if (ward.post.guarding !== null) return [];
  return fight.fighters.filter((each) => each.post.guarding === ward.id && isConscious(asItStood(fight, each)));
}

/** A11, A13 */
export function whyNotInMelee(fight: D100Fight, attacker: D100Fighter, target: D100Fighter): Reason | null {
  if (!isAtFront(fight, attacker)) return { key: "notAtFront", rule: "A13" };
  const wards = getFighters(fight, target.post.guarding === null ? [] : [target.post.guarding]);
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
  if (caster.post.side !== target.post.side) return whyNotInMelee(fight, caster, target) === null;
  return sharesArea(caster.post.rank, target.post.rank);
}

/** A13: an area takes the back rank alone, or front and middle together. Outside a fight it takes those named. */
export function spellTargets(fight: D100Fight, spell: Spell, plan: Pick<Plan, "targets" | "spared">): D100Fighter[] {
  const struck = struckIn(fight);
  if (struck) return struck;
  const named = getFighters(fight, spell.area && !isRunning(fight) ? plan.targets : plan.targets.slice(0, 1));
  const [mark] = named;
  if (!mark || !spell.area || !isRunning(fight)) return named;
  const { side, rank } = asItStood(fight, mark).post;
  return fight.fighters.filter((each) => {
    const { post, statuses } = asItStood(fight, each);
    const passedOver = (statuses.dead && !raisesDead(spell)) || plan.spared.includes(each.id);
    return post.side === side && sharesArea(post.rank, rank) && !passedOver;
  });
}
