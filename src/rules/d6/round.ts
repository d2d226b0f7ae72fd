// How a fight and its turns begin and end. The d6 game calls a round a turn.
import { findFighter, isRunning, isSurprised, isYetToJoin } from "../common/fight";
import { endWithFight, note, setStatus, title } from "../common/effects";
import type { Rule } from "../common/questions";
import { roundsLeft, stopTimer } from "../common/timers";
import { hasteOf } from "../common/traits";
import { enterAll } from "../common/triggers/entering";
import { closeRound } from "../common/triggers/round-end";
import { followMind } from "./ailments";
import { actingOrder, rollTies } from "./order";
import { actionsLeft, type D6Fight, type D6Fighter, needsFirstAid, newCombatant, stunLeft } from "./state";
import { D6_TRIGGERS } from "./triggers";
import { sufferLingering, suffersLingering } from "./wounds";

/** C5: what 加速 and 鈍足 do to 速さ. */
export const HASTE_STEP = 2;

/** B5: the initiative step. */
function* openTurn(fight: D6Fight): Rule {
  const { encounter } = fight;
  encounter.phase = "act";
  encounter.round++;
  title(fight, "turn", { data: { round: encounter.round } });
  if (encounter.round === 1 && encounter.surprised) note(fight, `surprised.${encounter.surprised}`);
  for (const fighter of fight.fighters) {
    const { combatant } = fighter;
    combatant.spent = isSurprised(fight, fighter) ? fighter.statBlock.actions : 0;
    combatant.waited = false;
    combatant.tie = null;
    combatant.haste = hasteOf(fighter, HASTE_STEP);
  }
  yield* rollTies(fight);
  note(fight, "order", { listed: actingOrder(fight).map(({ id }) => id) });
}

export function* startFight(fight: D6Fight): Rule {
  // B21: first aid is for the wounds of this fight.
  if (fight.encounter.phase === "setup") for (const { pools } of fight.fighters) pools.wounded = 0;
  yield* openTurn(fight);
  yield* enterAll(D6_TRIGGERS, fight);
}

/** B18: a turn counts against a stun only if it has cost an action. */
function countStun(fight: D6Fight, fighter: D6Fighter): void {
  if (fighter.combatant.stun === 0 || actionsLeft(fighter) === 0) return;
  if (--fighter.combatant.stun === 0) setStatus(fight, fighter, "stunned", false);
}

export function* endTurn(fight: D6Fight): Rule {
  const { log, encounter } = fight;
  let anyoneSuffers = false;
  for (const fighter of fight.fighters) {
    if (suffersLingering(fighter)) {
      anyoneSuffers ||= !fighter.hidden;
      yield* sufferLingering(fight, fighter);
    }
    countStun(fight, fighter);
  }
  yield* closeRound(D6_TRIGGERS, fight);
  const hasFired = log.some(({ cause }) => cause && !findFighter(fight, cause.bearer)?.hidden);
  // The card is titled with the turn that opens, but all this belongs to the one that closes.
  if (anyoneSuffers || hasFired) log.unshift({ type: "note", key: "turnEnds", data: { round: encounter.round } });
  yield* openTurn(fight);
}

export function endFight(fight: D6Fight): void {
  title(fight, "end");
  fight.encounter.phase = "over";
  for (const fighter of fight.fighters) {
    const { combatant } = fighter;
    endWithFight(fight, fighter, ["stunned", "hiding"]);
    Object.assign(combatant, newCombatant(combatant.side, combatant.rank));
    if (needsFirstAid(fighter)) note(fight, "needsFirstAid", { who: fighter.id });
  }
}

export function settle(fight: D6Fight): void {
  for (const fighter of fight.fighters) {
    followMind(fight, fighter);
    if (!fighter.statuses.stunned) fighter.combatant.stun = 0;
    // B18: a stun from before the fight is counted in actions lost too, not by the clock.
    else if (isRunning(fight) && roundsLeft(fighter, "stunned") > 0) {
      fighter.combatant.stun = stunLeft(fighter);
      stopTimer(fighter, "stunned");
    }
    if (isYetToJoin(fight, fighter)) fighter.combatant.spent = fighter.statBlock.actions;
  }
}
