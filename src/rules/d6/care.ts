// B20, B21: remedies and first aid.
import { type Amount, parseAmount, rollWritten } from "../common/amounts";
import { spendCarried } from "../common/carried";
import { deal, note, title } from "../common/effects";
import { getFighter, isRunning, type Modifier, present } from "../common/fight";
import { noTarget } from "../common/handlers";
import { triggersHarm } from "../common/intent";
import { isUnhurt, wouldChange } from "../common/needs";
import { addModifiers, type Part } from "../common/parts";
import type { Rule } from "../common/questions";
import type { Handlers, Reason } from "../common/rule-set";
import { afterUse } from "../common/triggers/occasions";
import type { ActionOf } from "./actions";
import { D6_NOTATION } from "./dice";
import type { Remedy } from "./items";
import { spendAction, whyNoAction } from "./order";
import { notUp } from "./other-actions";
import { whyGone, whyOutOfReach } from "./reach";
import { rollAmount, rollCheck } from "./skills";
import { type D6Fight, type D6Fighter, isDead, remedyOf } from "./state";
import { D6_TRIGGERS } from "./triggers";
import { afflict, heal, wound } from "./wounds";

const FUMBLE_SIDES = 3;

/** B21: the table is warned of this before the roll. */
export const fumbleCouldKill = (patient: D6Fighter): boolean => patient.pools.hp <= FUMBLE_SIDES;

/** B20: the table is warned of this before the item is used up. */
export const isWastedOn = ({ cures, status }: Remedy, patient: D6Fighter): boolean =>
  isUnhurt(patient) && !wouldChange({ status: cures, removes: true }, patient) && !wouldChange({ status }, patient);

function remedyOutOfReach(fight: D6Fight, { fighter, item, targets }: ActionOf<"use">): Reason | null {
  const [user, patient] = [getFighter(fight, fighter), getFighter(fight, targets[0])];
  // One that does harm is thrown.
  if (triggersHarm(user, item)) return whyOutOfReach(fight, user, { range: "ranged" }, patient.id);
  const isEnemy = isRunning(fight) && patient.combatant.side !== user.combatant.side;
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

/** B20, C1. Null for one that heals 0, such as a bomb. */
export function healingIn({ healing, level }: Pick<Remedy, "healing" | "level">): Amount | null {
  const amount = parseAmount(healing || `Lv${level}`, D6_NOTATION, "healing");
  return amount && (amount.flat > 0 || amount.diceGroups.length > 0) ? amount : null;
}

/** B20: it heals by its level, and can cure one status and give another. */
function* useRemedy(fight: D6Fight, { item, targets, modifiers, ruled, ...action }: ActionOf<"use">): Rule {
  const [user, patient] = [getFighter(fight, action.fighter), getFighter(fight, targets[0])];
  const remedy = present(remedyOf(user, item));
  const { name, img, cures, status, rounds } = remedy;
  title(fight, "use", { who: user.id, whom: targets, name, img, item });
  spendAction(fight, user);
  user.stock[item] = present(user.stock[item]) - 1;
  const healing = healingIn(remedy);
  if (healing) {
    const all = Math.max(0, patient.statBlock.maxHp - patient.pools.hp);
    const fixed = { ...healing, flat: Number.isFinite(healing.flat) ? healing.flat : all, level: undefined };
    const amount = yield* rollWritten(fight, "healing", user.id, fixed, { extra: spendHealing(user, modifiers) });
    heal(fight, patient, ruled ?? amount);
  }
  afflict(fight, patient, { status: cures, removes: true });
  afflict(fight, patient, { status, rounds });
  note(fight, "itemsLeft", { data: { name, count: user.stock[item] }, gmOnly: !user.pc });
  yield* afterUse(D6_TRIGGERS, fight, { user, item, targets: [patient] });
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
      return whyNoAction(getFighter(fight, action.fighter)) ?? nothingToTreat(fight, action);
    },
    outOfReach: nothingToTreat,
    perform: firstAid,
  },
};
