// C3, C4: one carrier's triggers fire in turn, on those whom each names.
import { note } from "../effects";
import type { Fight, Fighter, Side } from "../fight";
import type { Cause } from "../lines";
import { isUnhurt } from "../needs";
import type { Rule } from "../questions";
import type { StatusId } from "../statuses";
import type { Carrier, Trigger } from "../trigger-fields";
import { DOINGS, type Firing, isBearersOwn } from "./doings";
import type { TriggerRules } from "./game";

/** Why a carrier's triggers fire. */
export interface Occasion {
  bearer: Fighter;
  carrier: Carrier;
  /** Whom `target` names. */
  targets: readonly Fighter[];
  /** The damage that the action has dealt them. */
  dealt?: number;
  /** The card's title has named the carrier already. */
  isNamed?: boolean;
  /** A8: one who fell in the same instant still does what it was doing. */
  isUnderWay?: boolean;
  /** That of those who are summoned, if it is not the bearer's. */
  side?: Side;
}

/** Past the indices of any action's own rolls. */
const FIRST_INDEX = 100_000;

/** A fighter can make the same roll several times in one action, and each needs a key of its own. */
function* withOwnDice<T>(fight: Fight, { id, name }: Carrier, rule: Rule<T>): Rule<T> {
  let step = rule.next();
  while (!step.done) {
    let question = step.value;
    if (question.ask === "dice") {
      const key = `${question.step}/${question.who}`;
      fight.triggerRolls ??= new Map();
      const earlier = fight.triggerRolls.get(key) ?? 0;
      fight.triggerRolls.set(key, earlier + 1);
      question = { ...question, index: FIRST_INDEX + earlier, carrier: { id, name } };
    }
    step = rule.next(yield question);
  }
  return step.value;
}

/** Carries a trigger out, and marks its lines as they are written, since a card that waits shows them too. */
function* marking(firing: Firing, cause: Cause): Rule<number> {
  const { log } = firing.fight;
  let marked = log.length;
  const mark = (): void => {
    for (const line of log.slice(marked)) line.cause = cause;
    marked = log.length;
  };
  const rule = DOINGS[firing.trigger.does](firing);
  let step = rule ? rule.next() : null;
  for (mark(); rule && step && !step.done; mark()) step = rule.next(yield step.value);
  return typeof step?.value === "number" ? step.value : 0;
}

function namedBy(game: TriggerRules, fight: Fight, { bearer, targets }: Occasion, trigger: Trigger): Fighter[] {
  const { who } = trigger;
  if (isBearersOwn(trigger)) return [bearer];
  if (who === "self" || who === "target") {
    const raises = trigger.does === "condition" && trigger.status === "dead";
    return (who === "self" ? [bearer] : targets).filter((each) => raises || !game.isDead(each));
  }
  const isAlly = ({ combatant }: Fighter): boolean => combatant.side === bearer.combatant.side;
  return fight.fighters.filter((each) => isAlly(each) === (who === "allies") && !game.isDown(each));
}

/** A drain of nothing, or regeneration with nothing to heal, is not worth a line. */
function isIdle({ trigger: { when, does }, targets, dealt }: Firing): boolean {
  if (does === "drain") return dealt <= 0;
  return targets.length === 0 || (when === "roundEnd" && does === "heal" && targets.every(isUnhurt));
}

function announce(fight: Fight, { bearer, carrier: { id, name } }: Occasion): void {
  note(fight, "fires", name ? { who: bearer.id, data: { name } } : { who: bearer.id, status: id as StatusId });
}

/** Fires these triggers of the occasion's carrier, for as long as its bearer stands. */
export function* fire(game: TriggerRules, fight: Fight, occasion: Occasion, triggers: readonly Trigger[]): Rule {
  const { bearer, carrier, side = bearer.combatant.side } = occasion;
  let { dealt = 0, isNamed = false } = occasion;
  for (const trigger of triggers) {
    if (trigger.when !== "fall" && !occasion.isUnderWay && game.isDown(bearer)) return;
    const targets = namedBy(game, fight, occasion, trigger);
    const firing: Firing = { game, fight, bearer, side, carrier, trigger, targets, dealt };
    if (isIdle(firing)) continue;
    if (!isNamed) announce(fight, occasion);
    isNamed = true;
    const cause = { bearer: bearer.id, does: trigger.does, ...(!occasion.isNamed && { announced: true }) };
    const more = yield* withOwnDice(fight, carrier, marking(firing, cause));
    // A talent has no damage but that of its triggers.
    if (trigger.when === "use") dealt += more;
  }
}
