// B20, B21: remedies and first aid.
import { spendCarried } from "../common/carried";
import { deal, note, title } from "../common/effects";
import { getFighter, isRunning, type Modifier, present } from "../common/fight";
import { noTarget } from "../common/handlers";
import { isUnhurt, wouldChange } from "../common/needs";
import { addModifiers, type Part } from "../common/parts";
import type { Rule } from "../common/questions";
import type { Handlers, Reason } from "../common/rule-set";
import type { ActionOf } from "./actions";
import { healingOf } from "./dice";
import type { Remedy } from "./items";
import { spendAction } from "./order";
import { notUp } from "./other-actions";
import { whyGone } from "./reach";
import { rollAmount, rollCheck } from "./skills";
import { type D6Fight, type D6Fighter, isDead, remedyOf, whyUnable } from "./state";
import { afflict, heal, wound } from "./wounds";

const FUMBLE_SIDES = 3;

/** B21: the table is warned of this before the roll. */
export const fumbleCouldKill = (patient: D6Fighter): boolean => patient.pools.hp <= FUMBLE_SIDES;

/** B20: the table is warned of this before the item is used up. */
export const isWastedOn = ({ cures, status }: Remedy, patient: D6Fighter): boolean =>
  isUnhurt(patient) && !wouldChange({ status: cures, removes: true }, patient) && !wouldChange({ status }, patient);

function remedyOutOfReach(fight: D6Fight, { fighter, targets }: ActionOf<"use">): Reason | null {
  const patient = getFighter(fight, targets[0]);
  const isEnemy = isRunning(fight) && patient.combatant.side !== getFighter(fight, fighter).combatant.side;
  return whyGone(patient) ?? (isEnemy ? { key: "alliesOnly", rule: "B20" } : null);
}

/** B21. A wound that has healed leaves nothing to treat, and a fumble would still hurt. */
function nothingToTreat(fight: D6Fight, { targets }: ActionOf<"firstAid">): Reason | null {
  const patient = getFighter(fight, targets[0]);
  return patient.pools.wounded && !isUnhurt(patient) ? null : { key: "noFreshWound", rule: "B21", who: patient.id };
}

function noPatient(fight: D6Fight, { targets }: { targets: string[] }): Reason | null {
  const missing: Reason | null = targets.length > 1 ? { key: "oneTarget" } : noTarget(fight, { targets });
  if (missing) return missing;
  return isDead(getFighter(fight, targets[0])) ? { key: "targetDead", rule: "B20", who: targets[0] } : null;
}

function spendHealing(healer: D6Fighter, once: readonly Modifier[]): Part[] {
  const parts = addModifiers([], healer, "healing", once);
  spendCarried(healer, "healing");
  return parts;
}

/** B20: it heals by its level, and can cure one status and give another. */
function* useRemedy(fight: D6Fight, { item, targets, modifiers, ruled, ...action }: ActionOf<"use">): Rule {
  const [user, patient] = [getFighter(fight, action.fighter), getFighter(fight, targets[0])];
  const { name, img, level, cures, status, rounds } = present(remedyOf(user, item));
  const { pool, flat } = healingOf(level);
  title(fight, "use", { who: user.id, whom: targets, name, img, item });
  spendAction(fight, user);
  user.stock[item] = present(user.stock[item]) - 1;
  const all = Math.max(0, patient.statBlock.maxHp - patient.pools.hp);
  const fixed = Number.isFinite(flat) ? flat : all;
  const extra = spendHealing(user, modifiers);
  // A fixed amount needs a line of its own only to name what has changed it.
  const amount = pool || extra.length > 0 ? yield* rollAmount(fight, "healing", user.id, pool, fixed, extra) : fixed;
  heal(fight, patient, ruled ?? amount);
  afflict(fight, patient, { status: cures, removes: true });
  afflict(fight, patient, { status, rounds });
  note(fight, "itemsLeft", { data: { name, count: user.stock[item] }, gmOnly: !user.pc });
}

/** B21: one try for each wound. It heals 1d6, and a fumble hurts. */
function* firstAid(fight: D6Fight, { targets, modifiers, ...action }: ActionOf<"firstAid">): Rule {
  const [medic, patient] = [getFighter(fight, action.fighter), getFighter(fight, targets[0])];
  title(fight, "firstAid", { who: medic.id, whom: targets });
  const { success, roll } = yield* rollCheck(fight, medic, "dexterity", modifiers);
  if (success) {
    const extra = spendHealing(medic, modifiers);
    heal(fight, patient, yield* rollAmount(fight, "healing", medic.id, [1, 6], 0, extra));
  } else if (roll.mark === "fumble") {
    const value = yield* rollAmount(fight, "worsening", medic.id, [1, FUMBLE_SIDES]);
    wound(fight, patient, deal(fight, patient, [{ label: "raw", value }], null));
  }
  patient.pools.wounded = 0;
}

export const careHandlers: Handlers<D6Fight, ActionOf<"use" | "firstAid">> = {
  use: {
    turn: true,
    impossible(fight, action) {
      const user = getFighter(fight, action.fighter);
      if (!remedyOf(user, action.item)) return { key: "itemGone" };
      return user.stock[action.item] ? noPatient(fight, action) : { key: "usedUp", rule: "B20" };
    },
    forbidden: (fight, action) => notUp(fight, action) ?? remedyOutOfReach(fight, action),
    outOfReach: remedyOutOfReach,
    perform: useRemedy,
  },
  firstAid: {
    impossible: noPatient,
    forbidden(fight, action) {
      if (isRunning(fight)) return { key: "notInAFight", rule: "B21" };
      return whyUnable(getFighter(fight, action.fighter)) ?? nothingToTreat(fight, action);
    },
    outOfReach: nothingToTreat,
    perform: firstAid,
  },
};
