// Plays a fight many times over with the real rules, to tell the GM how it tends to go.
import { draftOf, type Fight, isRunning, present, type Side } from "../common/fight";
import { play, type Prompt } from "../common/questions";
import { seededRandom } from "../common/random";
import { type Action, isAction, perform, refusal } from "../common/rule-set";
import type { Random, Tactic } from "../common/tactic";
import { entrantsOf } from "../common/triggers/entering";
import { rulesOf } from "../index";
import { TACTICS } from "./games";
import { BATCH_SIZE, emptyTally, FIGHTS, IDLE_ROUNDS, isHopeless, MAX_ROUNDS, type Tally } from "./tally";

const START: Action = { type: "start", force: false };
const ENTER: Action = { type: "enter", force: false };

function count(counts: number[], index: number): void {
  counts[index] = (counts[index] ?? 0) + 1;
}

/** Plays one fight to its end, changing `fight`, and adds it to the tally. */
function playOut(fight: Fight, tactic: Tactic, random: Random, tally: Tally): void {
  const rules = rulesOf(fight);
  const { encounter, log } = fight;
  // Those who are summoned join the fight's list, and have no place in the tally.
  const fighters = [...fight.fighters];
  const die = (sides: number): number => Math.floor(random() * sides) + 1;
  const answer = (prompt: Prompt): number => tactic.answer(fight, prompt);
  const fell = fighters.map((fighter) => tactic.isDown(fighter));
  const firstRound = encounter.round + (isRunning(fight) ? 0 : 1);
  let lastChange = firstRound - 1;

  function take(action: Action): void {
    const reason = tactic.hasChecked?.(action) ? null : refusal(rules, fight, action);
    if (reason) throw new Error(`The tactic chose a "${action.type}" that the rules refuse: ${reason.key}.`);
    play(perform(rules, fight, action), die, answer);
    if (!isAction(action, "start", "enter", "endRound") && tactic.isTurn(action)) tally.actions++;
    for (const line of log) if (line.type === "pool" && line.pool === "hp") lastChange = encounter.round;
    for (let i = 0; i < fighters.length; i++) fell[i] ||= tactic.isDown(present(fighters[i]));
    log.length = 0;
  }

  const loser = (): Side | null => (tactic.isMidBlow(fight) ? null : rules.beaten(fight));
  const isStuck = (): boolean =>
    encounter.round - lastChange > IDLE_ROUNDS || encounter.round - firstRound >= MAX_ROUNDS;
  let lastRound = firstRound;
  if (!isRunning(fight)) take(START);
  // C3: a reinforcement that the GM has ticked enters as the referee would have it enter.
  else if (entrantsOf(fight).length > 0) take(ENTER);
  let beaten = loser();
  while (!beaten && !isStuck()) {
    // Poison that ends a fight does so in the round that closes, not the one that opens.
    lastRound = encounter.round;
    take(tactic.next(fight, random));
    beaten = loser();
  }

  tally.fights++;
  if (beaten) {
    const isWon = beaten === "foes";
    tally[isWon ? "won" : "lost"]++;
    count(isWon ? tally.wonIn : tally.lostIn, lastRound - firstRound);
  } else {
    tally.stalemates++;
  }
  fighters.forEach((fighter, i) => {
    if (fell[i]) count(tally.fell, i);
    if (tactic.isDead(fighter)) count(tally.died, i);
  });
}

/** Seeds that are this far apart never come within as many draws of each other. */
const BATCH_STRIDE = 2 ** 22;

/**
 * Gives the function that plays a batch's next fight into a tally. A batch has dice of its own, and a tactic too,
 * since that remembers how it first rated a summoned monster.
 */
export function batchPlayer(fight: Fight, seed: number, batch: number): (tally: Tally) => void {
  const opening = draftOf(fight);
  // A fighter may have been taken out, with others still engaged with it.
  rulesOf(opening).settle(opening);
  const tactic = TACTICS[opening.game].tacticFor(opening);
  const random = seededRandom(seed + batch * BATCH_STRIDE);
  return (tally) => playOut(draftOf(opening), tactic, random, tally);
}

/** Plays a fight over and over from where it stands, leaving it untouched. Yields the one tally after each fight. */
export function* rehearse(fight: Fight, seed: number, fights = FIGHTS): Generator<Tally, void> {
  const tally = emptyTally(fight.fighters.length);
  for (let batch = 0; tally.fights < fights && !isHopeless(tally); batch++) {
    const playNext = batchPlayer(fight, seed, batch);
    const end = Math.min(fights, tally.fights + BATCH_SIZE);
    while (tally.fights < end) {
      playNext(tally);
      yield tally;
    }
  }
}

/** The final tally, for callers that need no progress. */
export function rehearsed(fight: Fight, seed: number, fights = FIGHTS): Tally {
  let last = emptyTally(fight.fighters.length);
  for (const tally of rehearse(fight, seed, fights)) last = tally;
  return last;
}
