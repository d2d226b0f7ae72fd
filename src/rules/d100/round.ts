// How a fight and its rounds begin and end.
import { type Amount, rollWritten } from "../common/amounts";
import { conditionDamage, harmfulConditions } from "../common/conditions";
import { deal, endWithFight, note, setStatus, title } from "../common/effects";
import { type Finder, finderOf, isSurprised, isYetToJoin } from "../common/fight";
import type { Rule } from "../common/questions";
import { hasteOf } from "../common/traits";
import { enterAll } from "../common/triggers/entering";
import { closeRound } from "../common/triggers/round-end";
import { D100_NOTATION } from "./dice";
import { checkSurvival, wound } from "./falling";
import { isInGroup } from "./group";
import { followWard } from "./guarding";
import { meetLines, untangle } from "./meeting";
import { canAct, declaringOrder, firstUndeclared, upNow } from "./order";
import { standAt } from "./positions";
import { hasNoActionLeft, isMidTurn } from "./several-actions";
import { type D100Fight, type D100Fighter, isConscious, newCombatant } from "./state";
import { D100_TRIGGERS } from "./triggers";

export const ROUND_SECONDS = 10;

/** C5: what 加速 and 鈍足 do to 敏捷, and what 毒 deals each round. */
export const HASTE_STEP = 10;
const POISON: Amount = { sign: 1, diceGroups: [[1, 3]], flat: 0 };

export function openRound(fight: D100Fight): void {
  const { encounter } = fight;
  encounter.round++;
  encounter.group = [];
  encounter.phase = encounter.declarations ? "declare" : "act";
  encounter.declaring = encounter.declarations ? declaringOrder(fight) : [];
  for (const fighter of fight.fighters) {
    const { combatant } = fighter;
    combatant.lastPlan = combatant.plan ?? combatant.lastPlan;
    if (combatant.plan) combatant.lastLaterPlans = combatant.laterPlans;
    combatant.plan = null;
    combatant.laterPlans = [];
    combatant.spent = 0;
    combatant.retreat = null;
    combatant.delayed = false;
    combatant.haste = hasteOf(fighter, HASTE_STEP);
    combatant.done = !isConscious(fighter) || isSurprised(fight, fighter);
    // Without declarations a guard starts only on its turn, so it holds until the next one.
    if (encounter.declarations) combatant.guarding = null;
  }
}

export function* startFight(fight: D100Fight): Rule {
  const { round, surprised, terrains } = fight.encounter;
  title(fight, "start");
  if (round === 0 && surprised) note(fight, `surprised.${surprised}`);
  for (const terrain of terrains) note(fight, `terrain.${terrain}`);
  // Whoever is on the ground already did not fall in the first round.
  settle(fight);
  openRound(fight);
  yield* enterAll(D100_TRIGGERS, fight);
}

function* poisonDamage(fight: D100Fight, fighter: D100Fighter): Rule<number> {
  const value = yield* rollWritten(fight, "poisoned", fighter.id, POISON);
  return deal(fight, fighter, [{ label: "raw", value }], null);
}

function* sufferConditions(fight: D100Fight): Rule {
  const fallen = new Set<D100Fighter>();
  for (const fighter of fight.fighters) {
    if (fighter.statuses.dead) continue;
    if (fighter.statuses.poisoned && wound(fight, fighter, yield* poisonDamage(fight, fighter))) fallen.add(fighter);
    for (const condition of harmfulConditions(fighter, D100_NOTATION)) {
      if (wound(fight, fighter, yield* conditionDamage(fight, fighter, condition, D100_NOTATION))) fallen.add(fighter);
    }
  }
  yield* checkSurvival(fight, [...fallen]);
}

export function* endRound(fight: D100Fight): Rule {
  const { log, encounter } = fight;
  // The title comes first, since a survival check can make the card wait.
  title(fight, "roundEnd", { data: { round: encounter.round } });
  yield* sufferConditions(fight);
  yield* closeRound(D100_TRIGGERS, fight);
  meetLines(fight);
  openRound(fight);
  if (log.some(({ type }) => type !== "title" && type !== "status")) return;
  log.shift();
  if (log.length > 0) title(fight, "round", { data: { round: encounter.round } });
}

/** A10: once both sides have declared, the fighters act. */
export function commitSide({ encounter }: D100Fight): void {
  encounter.declaring = encounter.declaring.slice(1);
  if (encounter.declaring.length === 0) encounter.phase = "act";
}

/** A side is committed as soon as nobody on it has yet to declare. */
export function commitReadySides(fight: D100Fight): void {
  while (fight.encounter.phase === "declare" && !firstUndeclared(fight)) commitSide(fight);
}

/** A11. Declarations begin at once if nobody has acted this round, and otherwise with the next. */
export function switchDeclarations(fight: D100Fight, on: boolean): void {
  const { encounter } = fight;
  if (encounter.declarations === on) return;
  encounter.declarations = on;
  if (encounter.phase === "declare") {
    encounter.phase = "act";
    encounter.declaring = [];
  }
  const untouched = fight.fighters.every((each) => !each.combatant.plan && each.combatant.done !== isConscious(each));
  if (on && encounter.phase === "act" && untouched) {
    encounter.phase = "declare";
    encounter.declaring = declaringOrder(fight);
  }
}

export function endFight(fight: D100Fight): void {
  title(fight, "end");
  fight.encounter.phase = "over";
  fight.encounter.declaring = [];
  fight.encounter.group = [];
  fight.encounter.meeting = null;
  for (const fighter of fight.fighters) {
    const { combatant, pools, statuses } = fighter;
    endWithFight(fight, fighter);
    Object.assign(combatant, newCombatant(combatant.side, combatant.rank), { exempt: combatant.exempt });
    // A25: one who is left lying there has to survive again, when the GM says so.
    if (pools.hp <= 0 && !statuses.dead) note(fight, "leftUnconscious", { who: fighter.id, offer: "survive" });
  }
}

const holdsOn = (other: D100Fighter | undefined, { id, combatant }: D100Fighter): boolean =>
  other !== undefined &&
  isConscious(other) &&
  other.combatant.side !== combatant.side &&
  other.combatant.engaged.includes(id);

/** A15: engagement lasts until one of the two retreats or falls. */
function settleEngagement(fight: D100Fight, fighter: D100Fighter, find: Finder<D100Fighter>): void {
  const { combatant } = fighter;
  if (combatant.engaged.length === 0) return;
  if (!isConscious(fighter)) combatant.engaged = [];
  for (const id of combatant.engaged) {
    if (!holdsOn(find(id), fighter)) combatant.engaged = combatant.engaged.filter((each) => each !== id);
  }
  const isCaught = combatant.retreat === "free" && combatant.engaged.length > 0;
  if (isCaught && !combatant.done && combatant.spent === 0 && !isInGroup(fight, fighter)) combatant.retreat = "engaged";
}

/** C8: a turn that has begun ends when its fighter falls, or turns out to have no more actions. */
function settleTurn(fight: D100Fight, fighter: D100Fighter): void {
  if (isMidTurn(fighter) && (hasNoActionLeft(fighter) || !canAct(fight, fighter))) fighter.combatant.done = true;
}

export function settle(fight: D100Fight): void {
  const { encounter } = fight;
  for (const fighter of fight.fighters) settleTurn(fight, fighter);
  if (encounter.group.length > 0 && upNow(fight).length === 0) encounter.group = [];
  const find = finderOf(fight);
  for (const fighter of fight.fighters) {
    const { combatant, statuses } = fighter;
    // C5: a sleeper lies down, and so wakes prone however the sleep ends.
    if (statuses.asleep && isConscious(fighter)) setStatus(fight, fighter, "prone", true);
    combatant.fellIn = statuses.prone || statuses.unconscious ? (combatant.fellIn ?? encounter.round) : null;
    if (combatant.rank === "back" && !encounter.backRank)
      standAt(fight, fighter, { rank: "middle", advanced: combatant.advanced });
    if (combatant.guarding !== null && !isConscious(fighter) && !isInGroup(fight, fighter)) combatant.guarding = null;
    if (isYetToJoin(fight, fighter)) combatant.done = true;
    settleEngagement(fight, fighter, find);
  }
  untangle(fight);
  commitReadySides(fight);
  for (const fighter of fight.fighters) followWard(fight, fighter);
}
