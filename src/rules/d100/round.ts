import { conditionDamage, harmfulConditions } from "../common/conditions";
import { endWithFight, note, passRound, title } from "../common/effects";
import { findFighter, isSurprised, isYetToJoin } from "../common/fight";
import type { Rule } from "../common/questions";
import { checkSurvival, wound } from "./falling";
import { isInGroup } from "./group";
import { followWard } from "./guarding";
import { declaringOrder, undeclared, upNow } from "./order";
import { type D100Fight, type D100Fighter, isConscious, newPost } from "./state";

export const ROUND_SECONDS = 10;

export function openRound(fight: D100Fight): void {
  const { stage } = fight;
  stage.round++;
  stage.group = [];
  stage.phase = stage.declarations ? "declare" : "act";
  stage.declaring = stage.declarations ? declaringOrder(fight) : [];
  for (const fighter of fight.fighters) {
    const { post } = fighter;
    post.lastPlan = post.plan ?? post.lastPlan;
    post.plan = null;
    post.retreat = null;
    post.delayed = false;
    post.done = !isConscious(fighter) || isSurprised(fight, fighter);
    // Without declarations a guard starts only on its turn, so it holds until the next one.
    if (stage.declarations) post.guarding = null;
  }
}

export function startFight(fight: D100Fight): void {
  const { round, surprised, terrains } = fight.stage;
  title(fight, "start");
  if (round === 0 && surprised) note(fight, `surprised.${surprised}`);
  for (const terrain of terrains) note(fight, `terrain.${terrain}`);
  // Whoever is on the ground already did not fall in the first round.
  settle(fight);
  openRound(fight);
}

function* sufferConditions(fight: D100Fight): Rule {
  const fallen = new Set<D100Fighter>();
  for (const fighter of fight.fighters) {
    for (const condition of fighter.statuses.dead ? [] : harmfulConditions(fighter)) {
      if (wound(fight, fighter, yield* conditionDamage(fight, fighter, condition))) fallen.add(fighter);
    }
  }
  if (fight.log.length > 0) title(fight, "roundEnd", { data: { round: fight.stage.round } });
  yield* checkSurvival(fight, [...fallen]);
}

export function* endRound(fight: D100Fight): Rule {
  yield* sufferConditions(fight);
  for (const fighter of fight.fighters) passRound(fight, fighter);
  openRound(fight);
  if (fight.log.length > 0 && !fight.log.some(({ type }) => type === "title"))
    title(fight, "round", { data: { round: fight.stage.round } });
}

/** A10 */
export function commitSide({ stage }: D100Fight): void {
  stage.declaring = stage.declaring.slice(1);
  if (stage.declaring.length === 0) stage.phase = "act";
}

/** A11. Declarations begin at once if nobody has acted this round, and otherwise with the next. */
export function switchDeclarations(fight: D100Fight, on: boolean): void {
  const { stage } = fight;
  if (stage.declarations === on) return;
  stage.declarations = on;
  if (stage.phase === "declare") Object.assign(stage, { phase: "act", declaring: [] });
  const untouched = fight.fighters.every((each) => !each.post.plan && each.post.done !== isConscious(each));
  if (on && stage.phase === "act" && untouched)
    Object.assign(stage, { phase: "declare", declaring: declaringOrder(fight) });
}

export function endFight(fight: D100Fight): void {
  title(fight, "end");
  Object.assign(fight.stage, { phase: "over", declaring: [], group: [] });
  for (const fighter of fight.fighters) {
    const { post, pools, statuses } = fighter;
    endWithFight(fight, fighter);
    Object.assign(post, newPost(post.side, post.rank), { exempt: post.exempt });
    // A25
    if (pools.hp <= 0 && !statuses.dead) note(fight, "leftUnconscious", { who: fighter.id, offer: "survive" });
  }
}

const holdsOn = (other: D100Fighter | undefined, { id, post }: D100Fighter): boolean =>
  other !== undefined && isConscious(other) && other.post.side !== post.side && other.post.engaged.includes(id);

/** A15: engagement lasts until one of the two retreats or falls. */
function settleEngagement(fight: D100Fight, fighter: D100Fighter): void {
  const { post } = fighter;
  if (post.engaged.length === 0) return;
  post.engaged = isConscious(fighter) ? post.engaged.filter((id) => holdsOn(findFighter(fight, id), fighter)) : [];
  const caught = post.retreat === "free" && post.engaged.length > 0 && !post.done && !isInGroup(fight, fighter);
  if (caught) post.retreat = "engaged";
}

export function settle(fight: D100Fight): void {
  const { stage } = fight;
  if (stage.group.length > 0 && upNow(fight).length === 0) stage.group = [];
  for (const fighter of fight.fighters) {
    const { post, statuses } = fighter;
    post.fellIn = statuses.prone || statuses.unconscious ? (post.fellIn ?? stage.round) : null;
    if (post.rank === "back" && !stage.backRank) post.rank = "middle";
    if (!isConscious(fighter) && !isInGroup(fight, fighter)) post.guarding = null;
    if (isYetToJoin(fight, fighter)) post.done = true;
    settleEngagement(fight, fighter);
  }
  while (stage.phase === "declare" && undeclared(fight).length === 0) commitSide(fight);
  for (const fighter of fight.fighters) followWard(fight, fighter);
}
