import { carriedHandlers } from "../common/carried";
import { deal, title } from "../common/effects";
import { eveningHandlers } from "../common/evening";
import { findFighter, getFighters, isRunning } from "../common/fight";
import {
  beatenSide,
  cannotStart,
  conditionHandler,
  healHandler,
  notRunning,
  noTarget,
  sharedHandlers,
} from "../common/handlers";
import { handlerOf, type Handlers, type RuleSet } from "../common/rule-set";
import { actionSchema, type D6Action } from "./actions";
import { attack, attackForbidden, attackImpossible, attackOutOfReach } from "./attack";
import { careHandlers } from "./care";
import { deedHandlers } from "./deeds";
import { actingOrder, upNow } from "./order";
import { endFight, endTurn, settle, startFight } from "./round";
import { calledRoll } from "./skills";
import { D6_RANKS, type D6Fight, isDead, newPost, newStage, STATUSES, whyUnable } from "./state";
import { afflict, heal, markHp, rest, whyFixed, wound, woundByAttack } from "./wounds";

const byGm = { gmOnly: true, encounter: true, turn: true };

const handlers: Handlers<D6Fight, D6Action> = {
  ...sharedHandlers<D6Fight>(() => D6_RANKS),
  ...carriedHandlers,
  ...deedHandlers,
  ...careHandlers,
  ...eveningHandlers<D6Fight>({ roll: calledRoll, rest, isDead }),
  start: { ...byGm, impossible: cannotStart, perform: startFight },
  endRound: { ...byGm, impossible: notRunning, perform: endTurn },
  end: { ...byGm, impossible: notRunning, perform: endFight },
  attack: {
    turn: true,
    impossible: attackImpossible,
    forbidden: attackForbidden,
    outOfReach: attackOutOfReach,
    perform: attack,
  },
  condition: conditionHandler<D6Fight>(STATUSES, { whyFixed, apply: afflict }),
  damage: {
    gmOnly: true,
    impossible: noTarget,
    *perform(fight, { targets, amount, text, asAttack, ruled }) {
      title(fight, "damage", { whom: targets, name: text });
      for (const target of getFighters(fight, targets)) {
        const damage = deal(fight, target, [{ label: "raw", value: amount }], ruled);
        if (asAttack) yield* woundByAttack(fight, target, damage, []);
        else wound(fight, target, damage);
      }
    },
  },
  heal: healHandler<D6Fight>(heal),
  reconcile: {
    gmOnly: true,
    perform(fight, { targets }) {
      for (const fighter of getFighters(fight, targets)) {
        // An undo that gives back a difference can take more than is left.
        fighter.pools.hp = Math.max(0, fighter.pools.hp);
        // HP typed in by hand overrules a death.
        if (fighter.pools.hp > 0) fighter.statuses.dead = false;
        if (isRunning(fight) && fighter.pools.hp < fighter.sheet.maxHp) fighter.pools.wounded = 1;
        markHp(fight, fighter);
      }
    },
  },
  standing: {
    gmOnly: true,
    encounter: true,
    impossible: noTarget,
    perform(fight, { targets, answer }) {
      for (const { post } of getFighters(fight, targets)) post.standing = answer;
    },
  },
  configure: {
    gmOnly: true,
    encounter: true,
    perform({ stage }, { noEscape, surprised }) {
      stage.noEscape = noEscape ?? stage.noEscape;
      stage.surprised = surprised ?? stage.surprised;
    },
  },
};

export const d6: RuleSet<D6Fight, D6Action> = {
  id: "d6",
  ranks: D6_RANKS,
  statuses: STATUSES,
  roundSeconds: 0,
  schema: actionSchema,
  handler: (action) => handlerOf(handlers, action),
  newStage,
  newPost,
  order: (fight) => actingOrder(fight).map(({ id }) => [id]),
  current(fight) {
    const up = upNow(fight);
    return up ? [up.id] : [];
  },
  initiative: ({ sheet }) => sheet.parameters.speed,
  stamp(fight, action) {
    const post = "fighter" in action ? findFighter(fight, action.fighter)?.post : undefined;
    return [fight.stage.round, fight.stage.phase, post?.spent, post?.waited, post?.tie].join("/");
  },
  beaten: (fight) => beatenSide(fight, (fighter) => whyUnable(fighter) !== null),
  settle,
};
