// The rule for each type of d6 action. A type that is added to the schema does not compile until it is here.
import { callHandler } from "../common/called-rolls";
import { carriedHandlers } from "../common/carried";
import { deal, title } from "../common/effects";
import { getFighters } from "../common/fight";
import { directImpossible, elementsOfDirect, healHandler, rollDirect } from "../common/gm-amounts";
import {
  cannotStart,
  conditionHandler,
  GM_MOVES_ON,
  GM_SETS,
  noTarget,
  notRunning,
  sharedHandlers,
} from "../common/handlers";
import { adjustHandler, type Spending } from "../common/pools";
import { revealHandler } from "../common/reveal";
import type { Handlers } from "../common/rule-set";
import { spendTogetherHandler } from "../common/spending-together";
import { tradeHandlers } from "../common/trades";
import { enterHandler } from "../common/triggers/entering";
import { changeHandler } from "../common/typed-changes";
import { wrapUpHandler } from "../common/wrap-up";
import type { D6Action } from "./actions";
import { attack, attackForbidden, attackImpossible, attackOutOfReach } from "./attack";
import { careHandlers } from "./care";
import { D6_NOTATION } from "./dice";
import { figuresOf } from "./figures";
import { otherHandlers } from "./other-actions";
import { elementParts } from "./profile";
import { calledRoll } from "./rollables";
import { endFight, endTurn, startFight } from "./round";
import { D6_RANKS, type D6Fight, isDead } from "./state";
import { D6_STATUSES } from "./statuses";
import { talentHandler } from "./talent";
import { afterLoss, D6_TRIGGERS } from "./triggers";
import { afflict, followHp, rest, whyFixed, wound, woundByAttack } from "./wounds";

/** The pools that an owner spends at will, and that a rest fills. */
export const SPENDABLE = ["ap", "mind", "vigour"] as const;

const SPENDING: Spending<D6Fight> = { pools: SPENDABLE, afterSpending: afterLoss };

export const HANDLERS: Handlers<D6Fight, D6Action> = {
  ...sharedHandlers<D6Fight>(() => D6_RANKS),
  ...carriedHandlers,
  ...tradeHandlers,
  ...otherHandlers,
  ...careHandlers,
  call: callHandler(calledRoll, D6_TRIGGERS),
  adjust: adjustHandler(SPENDING),
  change: changeHandler({ triggers: D6_TRIGGERS, lowestHp: 0, followHp }),
  spendTogether: spendTogetherHandler(SPENDING),
  reveal: revealHandler(figuresOf),
  wrapUp: wrapUpHandler({ pools: SPENDABLE, rest, isDead }),
  start: { ...GM_MOVES_ON, impossible: cannotStart, perform: startFight },
  endRound: { ...GM_MOVES_ON, impossible: notRunning, perform: endTurn },
  end: { ...GM_MOVES_ON, impossible: notRunning, perform: endFight },
  attack: {
    turn: true,
    // B14: only the GM says what a combination adds.
    overrules: ({ levels }) => levels !== null,
    impossible: attackImpossible,
    forbidden: attackForbidden,
    outOfReach: attackOutOfReach,
    perform: attack,
  },
  condition: conditionHandler<D6Fight>(D6_STATUSES, { whyFixed, apply: afflict }),
  damage: {
    gmOnly: true,
    betweenFights: true,
    impossible: (fight, action) => directImpossible(D6_NOTATION, fight, action),
    *perform(fight, action) {
      const { targets, text, asAttack, ruled } = action;
      const elements = elementsOfDirect(action);
      title(fight, "damage", { whom: targets, name: text });
      for (const target of getFighters(fight, targets)) {
        const value = yield* rollDirect(D6_NOTATION, fight, action, target.id);
        const damage = deal(fight, target, elementParts(target, value, elements), ruled, elements);
        if (asAttack) yield* woundByAttack(fight, target, damage, []);
        else wound(fight, target, damage);
      }
    },
  },
  heal: healHandler(D6_TRIGGERS),
  talent: talentHandler,
  enter: enterHandler(D6_TRIGGERS),
  reconcile: {
    gmOnly: true,
    perform(fight, { targets }) {
      for (const fighter of getFighters(fight, targets)) followHp(fight, fighter);
    },
  },
  standing: {
    ...GM_SETS,
    impossible: noTarget,
    perform(fight, { targets, answer }) {
      for (const { combatant } of getFighters(fight, targets)) combatant.standing = answer;
    },
  },
  configure: {
    ...GM_SETS,
    perform({ encounter }, { noEscape, surprised }) {
      encounter.noEscape = noEscape ?? encounter.noEscape;
      encounter.surprised = surprised ?? encounter.surprised;
    },
  },
};
