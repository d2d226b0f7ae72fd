import { carriedHandlers } from "../common/carried";
import { setPool, title } from "../common/effects";
import { eveningHandlers } from "../common/evening";
import { findFighter, getFighter, getFighters, isRunning, isSurprised, RANKS } from "../common/fight";
import {
  beatenSide,
  cannotStart,
  conditionHandler,
  healHandler,
  notRunning,
  noTarget,
  sharedHandlers,
} from "../common/handlers";
import { handlerOf, type Handlers, type Reason, type RuleSet } from "../common/rule-set";
import { stillAlive } from "../common/struck";
import { actionSchema, type D100Action } from "./actions";
import { calledCheck, plainCheck } from "./checks";
import { damageTaken } from "./damage";
import { checkSurvival, followHp, heal, rest, setCondition, wake, whyFixed, wound } from "./falling";
import { whyPlansClash } from "./guarding";
import { actingOrder, upNow } from "./order";
import { planForbidden, planImpossible, planOutOfReach } from "./plan-checks";
import { ranksOf } from "./ranks";
import { commitSide, endFight, endRound, ROUND_SECONDS, settle, startFight, switchDeclarations } from "./round";
import { whyUnable } from "./situation";
import { type D100Fight, type D100Fighter, isConscious, newPost, newStage, STATUSES } from "./state";
import { checkBase } from "./totals";
import { actForbidden, adopt, carryOut, leaveGroup, spendTurn, whyNotUp } from "./turn";

const notDeclaring = ({ stage }: D100Fight): Reason | null =>
  stage.phase === "declare" ? null : { key: "notDeclaring", rule: "A10" };

const isDead = ({ statuses }: D100Fighter): boolean => Boolean(statuses.dead);
const isDown = (fighter: D100Fighter): boolean => fighter.pools.hp <= 0 && !isDead(fighter);

function notUnconscious(fight: D100Fight, action: { targets: string[] }): Reason | null {
  const targets = getFighters(fight, action.targets);
  // A check that has waited goes on for whoever is still down.
  if (fight.struck && targets.some(isDown)) return null;
  const other = targets.find((each) => !isDown(each));
  return noTarget(fight, action) ?? (other ? { key: "notUnconscious", rule: "A25", who: other.id } : null);
}

function firstReason<T>(list: readonly T[], check: (each: T) => Reason | null): Reason | null {
  for (const each of list) {
    const reason = check(each);
    if (reason) return reason;
  }
  return null;
}

const byGm = { gmOnly: true, encounter: true, turn: true };

const handlers: Handlers<D100Fight, D100Action> = {
  ...sharedHandlers<D100Fight>(ranksOf),
  condition: conditionHandler<D100Fight>(STATUSES, { whyFixed, apply: setCondition }),
  ...carriedHandlers,
  ...eveningHandlers<D100Fight>({ roll: calledCheck, rest, isDead }),
  start: { ...byGm, impossible: cannotStart, perform: startFight },
  commit: { ...byGm, impossible: notDeclaring, perform: commitSide },
  endRound: { ...byGm, impossible: notRunning, perform: endRound },
  end: { ...byGm, impossible: notRunning, perform: endFight },
  declare: {
    turn: true,
    impossible: (fight, { plans }) =>
      notDeclaring(fight) ??
      whyPlansClash(plans) ??
      firstReason(plans, (plan) => planImpossible(fight, getFighter(fight, plan.fighter), { ...plan, force: false })),
    forbidden: (fight, { plans }) =>
      firstReason(plans, (plan) => {
        const fighter = getFighter(fight, plan.fighter);
        if (isSurprised(fight, fighter)) return { key: "surprised" };
        if (fighter.post.side !== fight.stage.declaring[0]) return { key: "otherSideDeclares", rule: "A10" };
        return planForbidden(fight, fighter, { ...plan, force: false });
      }),
    perform(fight, { plans, force }) {
      for (const { fighter: id, ...plan } of plans) {
        const fighter = getFighter(fight, id);
        // Leave to declare out of turn, or for another of these fighters, waives nothing when this one acts.
        adopt(fight, fighter, { ...plan, force: force && planForbidden(fight, fighter, { ...plan, force }) !== null });
        fighter.post.done = false;
      }
    },
  },
  act: {
    turn: true,
    impossible: (fight, act) => planImpossible(fight, getFighter(fight, act.fighter), act),
    forbidden: actForbidden,
    outOfReach: (fight, act) => planOutOfReach(fight, getFighter(fight, act.fighter), act),
    perform: carryOut,
  },
  pass: {
    turn: true,
    impossible: notRunning,
    forbidden: (fight, { fighter }) => whyNotUp(fight, getFighter(fight, fighter)),
    perform(fight, action) {
      const fighter = getFighter(fight, action.fighter);
      title(fight, fighter.post.plan ? "cancel" : "pass", { who: fighter.id });
      spendTurn(fight, fighter);
      fighter.post.guarding = null;
    },
  },
  delay: {
    turn: true,
    impossible: notRunning,
    forbidden(fight, action) {
      const fighter = getFighter(fight, action.fighter);
      return whyNotUp(fight, fighter) ?? (fighter.post.delayed ? { key: "alreadyDelayed", rule: "A9" } : null);
    },
    perform(fight, action) {
      const fighter = getFighter(fight, action.fighter);
      title(fight, "delay", { who: fighter.id });
      fighter.post.delayed = true;
      leaveGroup(fight, fighter);
    },
  },
  check: {
    impossible: (fight, { fighter, stat }) =>
      checkBase(getFighter(fight, fighter).sheet, stat) ? null : { key: "noSuchSkill" },
    perform: plainCheck,
  },
  survive: {
    gmOnly: true,
    impossible: notUnconscious,
    perform(fight, { targets }) {
      title(fight, "survival", { whom: targets });
      return checkSurvival(fight, stillAlive(fight, getFighters(fight, targets), isDead).filter(isDown));
    },
  },
  firstAid: {
    impossible: notUnconscious,
    forbidden: (fight, { fighter }) =>
      isRunning(fight) ? { key: "notInAFight", rule: "A25" } : whyUnable(fight, getFighter(fight, fighter)),
    perform(fight, { fighter, targets }) {
      title(fight, "firstAid", { who: fighter, whom: targets });
      for (const patient of getFighters(fight, targets)) {
        patient.statuses.unconscious = true;
        setPool(fight, patient, "hp", 1);
        wake(fight, patient);
      }
    },
  },
  damage: {
    gmOnly: true,
    impossible: noTarget,
    *perform(fight, { targets, amount, text, asAttack, ruled }) {
      title(fight, "damage", { whom: targets, name: text });
      const fallen: D100Fighter[] = [];
      for (const target of stillAlive(fight, getFighters(fight, targets), isDead)) {
        const parts = [{ label: "raw", value: amount }];
        const damage = yield* damageTaken(fight, target, parts, { armour: asAttack, modifiers: [], ruled });
        if (wound(fight, target, damage)) fallen.push(target);
      }
      yield* checkSurvival(fight, fallen);
    },
  },
  heal: healHandler<D100Fight>(heal),
  reconcile: {
    gmOnly: true,
    perform(fight, { targets }) {
      for (const fighter of getFighters(fight, targets)) followHp(fight, fighter);
    },
  },
  exempt: {
    gmOnly: true,
    encounter: true,
    impossible: noTarget,
    perform(fight, { targets, terrains }) {
      for (const { post } of getFighters(fight, targets)) post.exempt = terrains;
    },
  },
  configure: {
    gmOnly: true,
    encounter: true,
    perform(fight, { type: _type, force: _force, declarations, ...options }) {
      Object.assign(
        fight.stage,
        Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)),
      );
      if (declarations !== undefined) switchDeclarations(fight, declarations);
    },
  },
};

export const d100: RuleSet<D100Fight, D100Action> = {
  id: "d100",
  ranks: RANKS,
  statuses: STATUSES,
  roundSeconds: ROUND_SECONDS,
  schema: actionSchema,
  handler: (action) => handlerOf(handlers, action),
  newStage,
  newPost,
  order: actingOrder,
  current: (fight) => upNow(fight).map(({ id }) => id),
  initiative: ({ sheet }) => sheet.stats.agility,
  stamp(fight, action) {
    const { round, phase, declaring } = fight.stage;
    const post = "fighter" in action ? findFighter(fight, action.fighter)?.post : undefined;
    return [round, phase, declaring.length, post?.done, post?.delayed, post?.retreat].join("/");
  },
  beaten: (fight) => beatenSide(fight, (fighter) => !isConscious(fighter)),
  settle,
};
