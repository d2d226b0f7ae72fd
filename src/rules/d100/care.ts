// What is done for the fallen, and what the GM does to HP directly.
import { setPool, title } from "../common/effects";
import { getFighter, getFighters, isRunning } from "../common/fight";
import { directImpossible, elementsOfDirect, healHandler, rollDirect } from "../common/gm-amounts";
import { noTarget } from "../common/handlers";
import type { Part } from "../common/parts";
import type { Handlers, Reason } from "../common/rule-set";
import { stillAlive } from "../common/struck";
import type { ActionOf } from "./actions";
import { damageTaken } from "./damage";
import { D100_NOTATION } from "./dice";
import { checkSurvival, followHp, wake, wound } from "./falling";
import { whyUnable } from "./situation";
import { type D100Fight, type D100Fighter, isDead } from "./state";
import { D100_TRIGGERS } from "./triggers";

const isDown = (fighter: D100Fighter): boolean => fighter.pools.hp <= 0 && !isDead(fighter);

function notUnconscious(fight: D100Fight, action: { targets: string[] }): Reason | null {
  const targets = getFighters(fight, action.targets);
  // A check that has waited goes on for whoever is still down.
  if (fight.struck && targets.some(isDown)) return null;
  const other = targets.find((each) => !isDown(each));
  return noTarget(fight, action) ?? (other ? { key: "notUnconscious", rule: "A25", who: other.id } : null);
}

type Care = ActionOf<"survive" | "firstAid" | "damage" | "heal" | "reconcile">;

export const careHandlers: Handlers<D100Fight, Care> = {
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
    betweenFights: true,
    impossible: (fight, action) => directImpossible(D100_NOTATION, fight, action),
    *perform(fight, action) {
      const { targets, text, asAttack, ruled } = action;
      const taking = { armour: asAttack, elements: elementsOfDirect(action), modifiers: [], ruled };
      title(fight, "damage", { whom: targets, name: text });
      const fallen: D100Fighter[] = [];
      for (const target of stillAlive(fight, getFighters(fight, targets), isDead)) {
        const parts: Part[] = [{ label: "raw", value: yield* rollDirect(D100_NOTATION, fight, action, target.id) }];
        const damage = yield* damageTaken(fight, target, parts, taking);
        if (wound(fight, target, damage)) fallen.push(target);
      }
      yield* checkSurvival(fight, fallen);
    },
  },
  heal: healHandler(D100_TRIGGERS),
  reconcile: {
    gmOnly: true,
    perform(fight, { targets }) {
      for (const fighter of getFighters(fight, targets)) followHp(fight, fighter);
    },
  },
};
