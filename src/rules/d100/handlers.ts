// The rule for each type of d100 action. A type that is added to the schema does not compile until it is here.
import { callHandler } from "../common/called-rolls";
import { carriedHandlers } from "../common/carried";
import { getFighter, getFighters } from "../common/fight";
import {
  cannotStart,
  conditionHandler,
  GM_MOVES_ON,
  GM_SETS,
  noTarget,
  notRunning,
  sharedHandlers,
} from "../common/handlers";
import { adjustHandler } from "../common/pools";
import { revealHandler } from "../common/reveal";
import type { Handlers } from "../common/rule-set";
import { MAX_NUMBER } from "../common/schemas";
import { spendTogetherHandler } from "../common/spending-together";
import { tradeHandlers } from "../common/trades";
import { enterHandler } from "../common/triggers/entering";
import { changeHandler } from "../common/typed-changes";
import { wrapUpHandler } from "../common/wrap-up";
import type { ActionOf, D100Action } from "./actions";
import { careHandlers } from "./care";
import { calledCheck, plainCheck } from "./checks";
import { declaringHandlers } from "./declaring";
import { followHp, rest, setCondition, whyFixed } from "./falling";
import { figuresOf } from "./figures";
import { formLines, place, positionHandler } from "./meeting";
import { ranksOf } from "./ranks";
import { termsOf } from "./rollables";
import { endFight, endRound, startFight, switchDeclarations } from "./round";
import { type D100Fight, isDead } from "./state";
import { D100_STATUSES } from "./statuses";
import { D100_TRIGGERS } from "./triggers";
import { turnHandlers } from "./turn";

export const SPENDABLE = ["mp", "sp"] as const;

/** A field that the action leaves out stays as it is. */
function configure(
  fight: D100Fight,
  { type: _type, force: _force, declarations, ...options }: ActionOf<"configure">,
): void {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const { frontGap } = fight.encounter;
  Object.assign(fight.encounter, Object.fromEntries(given));
  if (fight.encounter.frontGap !== frontGap) formLines(fight);
  if (declarations !== undefined) switchDeclarations(fight, declarations);
}

const shared = sharedHandlers(ranksOf);

export const HANDLERS: Handlers<D100Fight, D100Action> = {
  ...shared,
  place: { ...shared.place, perform: place },
  position: positionHandler,
  ...carriedHandlers,
  ...tradeHandlers,
  ...declaringHandlers,
  ...turnHandlers,
  ...careHandlers,
  start: { ...GM_MOVES_ON, impossible: cannotStart, perform: startFight },
  endRound: { ...GM_MOVES_ON, impossible: notRunning, perform: endRound },
  end: { ...GM_MOVES_ON, impossible: notRunning, perform: endFight },
  enter: enterHandler(D100_TRIGGERS),
  condition: conditionHandler(D100_STATUSES, { whyFixed, apply: setCondition }),
  call: callHandler(calledCheck, D100_TRIGGERS),
  adjust: adjustHandler({ pools: SPENDABLE }),
  change: changeHandler({ triggers: D100_TRIGGERS, lowestHp: -MAX_NUMBER, followHp }),
  spendTogether: spendTogetherHandler({ pools: SPENDABLE }),
  reveal: revealHandler(figuresOf),
  wrapUp: wrapUpHandler({ pools: ["mp"], rest, isDead }),
  check: {
    withoutGm: "anywhere",
    impossible: (fight, { fighter, stat }) =>
      termsOf(fight, getFighter(fight, fighter), stat) ? null : { key: "noSuchSkill" },
    perform: plainCheck,
  },
  exempt: {
    ...GM_SETS,
    impossible: noTarget,
    perform(fight, { targets, terrains }) {
      for (const { combatant } of getFighters(fight, targets)) combatant.exempt = terrains;
    },
  },
  configure: { ...GM_SETS, perform: configure },
};
