import { isRunning, isSurprised, isYetToJoin } from "../common/fight";
import { endWithFight, note, passRound, setStatus, title } from "../common/effects";
import type { Rule } from "../common/questions";
import { roundsLeft, stopTimer } from "../common/timers";
import { rollTies } from "./order";
import { actionsLeft, type D6Fight, type D6Fighter, needsFirstAid, newPost, stunLeft } from "./state";
import { sufferLingering, suffersLingering } from "./wounds";

/** B5: the initiative step. */
function* openTurn(fight: D6Fight): Rule {
  const { stage } = fight;
  stage.phase = "act";
  stage.round++;
  title(fight, "turn", { data: { round: stage.round } });
  if (stage.round === 1 && stage.surprised) note(fight, `surprised.${stage.surprised}`);
  for (const fighter of fight.fighters) {
    const { post } = fighter;
    post.spent = isSurprised(fight, fighter) ? fighter.sheet.actions : 0;
    post.waited = false;
    post.tie = null;
  }
  yield* rollTies(fight);
}

export function* startFight(fight: D6Fight): Rule {
  // B21: first aid is for the wounds of this fight.
  if (fight.stage.phase === "setup") for (const { pools } of fight.fighters) pools.wounded = 0;
  yield* openTurn(fight);
}

/** B18: a turn counts against a stun only if it has cost an action. */
function countStun(fight: D6Fight, fighter: D6Fighter): void {
  if (fighter.post.stun === 0 || actionsLeft(fighter) === 0) return;
  if (--fighter.post.stun === 0) setStatus(fight, fighter, "stunned", false);
}

export function* endTurn(fight: D6Fight): Rule {
  // The card is titled with the turn that opens, but these wounds belong to the one that closes.
  if (fight.fighters.some((fighter) => !fighter.hidden && suffersLingering(fighter))) {
    note(fight, "turnEnds", { data: { round: fight.stage.round } });
  }
  for (const fighter of fight.fighters) {
    yield* sufferLingering(fight, fighter);
    countStun(fight, fighter);
    passRound(fight, fighter);
  }
  yield* openTurn(fight);
}

export function endFight(fight: D6Fight): void {
  title(fight, "end");
  fight.stage.phase = "over";
  for (const fighter of fight.fighters) {
    const { post } = fighter;
    endWithFight(fight, fighter, ["stunned", "hiding"]);
    Object.assign(post, newPost(post.side, post.rank));
    if (needsFirstAid(fighter)) note(fight, "needsFirstAid", { who: fighter.id });
  }
}

export function settle(fight: D6Fight): void {
  for (const fighter of fight.fighters) {
    if (!fighter.statuses.stunned) fighter.post.stun = 0;
    // B18: a stun from before the fight is counted in actions lost too, not by the clock.
    else if (isRunning(fight) && roundsLeft(fighter, "stunned") > 0) {
      fighter.post.stun = stunLeft(fighter);
      stopTimer(fighter, "stunned");
    }
    if (isYetToJoin(fight, fighter)) fighter.post.spent = fighter.sheet.actions;
  }
}
