// The actions and checks that are alike in both games.
import { type ConditionEffect, statusIds } from "./conditions";
import { note, title } from "./effects";
import {
  type Fight,
  type Fighter,
  findFighter,
  getFighter,
  getFighters,
  isRunning,
  type Rank,
  type Side,
  SIDES,
} from "./fight";
import type { Handler, Handlers, Reason } from "./rule-set";
import type { CommonActionOf } from "./schemas";
import type { StatusId } from "./statuses";

type Shared = CommonActionOf<"place" | "arrive" | "pace" | "modify" | "unmodify">;

export function noTarget(fight: Fight, { targets }: { targets: readonly string[] }): Reason | null {
  if (targets.length === 0) return { key: "noTarget" };
  for (const id of targets) if (findFighter(fight, id)) return null;
  return { key: "targetGone" };
}

/** For an action that is aimed by its first target alone. */
export const noFirstTarget = (fight: Fight, targets: readonly string[]): Reason | null =>
  noTarget(fight, { targets: targets.length > 1 ? targets.slice(0, 1) : targets });

export const notRunning = (fight: Fight): Reason | null => (isRunning(fight) ? null : { key: "notRunning" });

export function cannotStart(fight: Fight): Reason | null {
  if (isRunning(fight)) return { key: "alreadyStarted" };
  return fight.fighters.length > 0 ? null : { key: "noFighters" };
}

/** A side that never had anyone is not beaten. */
function isBeaten<F extends Fighter>(fight: Fight<F>, side: Side, isOut: (fighter: F) => boolean): boolean {
  let hasAnyone = false;
  for (const fighter of fight.fighters) {
    if (fighter.combatant.side !== side) continue;
    if (!isOut(fighter)) return false;
    hasAnyone = true;
  }
  return hasAnyone;
}

export function beatenSide<F extends Fighter>(fight: Fight<F>, isOut: (fighter: F) => boolean): Side | null {
  for (const side of SIDES) if (isBeaten(fight, side, isOut)) return side;
  return null;
}

/** For the actions with which the GM moves a fight on. */
export const GM_MOVES_ON = { gmOnly: true, needsEncounter: true, turn: true };

/** For the actions that change a setting of the encounter. */
export const GM_SETS = { gmOnly: true, needsEncounter: true, isSetting: true };

/** The GM's tools that work alike in both games. */
export function sharedHandlers<T extends Fight>(ranksOf: (fight: T) => readonly Rank[]): Handlers<T, Shared> {
  const tool = { gmOnly: true, needsEncounter: true, impossible: noTarget };
  return {
    place: {
      needsEncounter: true,
      impossible: (fight, { rank }) => (ranksOf(fight).includes(rank) ? null : { key: "noSuchRank" }),
      forbidden: (fight, { fighter, side }) =>
        isRunning(fight) || getFighter(fight, fighter).combatant.side !== side ? { key: "gmPlaces" } : null,
      perform(fight, { fighter, side, rank }) {
        Object.assign(getFighter(fight, fighter).combatant, { side, rank });
      },
    },
    arrive: {
      ...tool,
      impossible: ({ encounter }, { reserves }) =>
        reserves.length > 0 && reserves.every(({ id }) => !encounter.arrived.includes(id)) ? null : { key: "stale" },
      perform(fight, { reserves }) {
        title(fight, "arrive");
        for (const { name } of reserves) note(fight, "arrives", { data: { name } });
        fight.encounter.arrived = [...fight.encounter.arrived, ...reserves.map(({ id }) => id)];
      },
    },
    pace: {
      ...tool,
      perform(fight, { targets, pace }) {
        for (const { combatant } of getFighters(fight, targets)) combatant.pace = pace;
      },
    },
    modify: {
      ...tool,
      perform(fight, { targets, scope, name, value, rounds }) {
        title(fight, "modify", { name, whom: targets });
        note(fight, `modifier.${scope}`, { data: { value: value > 0 ? `+${value}` : value, rounds } });
        for (const { combatant } of getFighters(fight, targets)) {
          combatant.modifiers = [...combatant.modifiers, { scope, name, value, rounds }];
        }
      },
    },
    unmodify: {
      ...tool,
      perform(fight, { targets, index }) {
        for (const { combatant } of getFighters(fight, targets))
          combatant.modifiers = combatant.modifiers.toSpliced(index, 1);
      },
    },
  };
}

interface ConditionRules<T extends Fight> {
  /** Why HP does not let this status change. */
  whyFixed(target: T["fighters"][number], effect: ConditionEffect): Reason | null;
  apply(fight: T, target: T["fighters"][number], effect: ConditionEffect): void;
}

/** The GM's direct giving and removing of a condition. */
export function conditionHandler<T extends Fight>(
  statuses: readonly StatusId[],
  rules: ConditionRules<T>,
): Handler<T, CommonActionOf<"condition">> {
  return {
    gmOnly: true,
    impossible(fight, { targets, status, on, rounds }) {
      const isKnown = fight.fighters.some((each) => statusIds(statuses, each).includes(status));
      const fixed = getFighters(fight, targets).map((each) => rules.whyFixed(each, { status, rounds, removes: !on }));
      const unknown: Reason | null = isKnown ? null : { key: "noSuchStatus" };
      return noTarget(fight, { targets }) ?? unknown ?? fixed.find(Boolean) ?? null;
    },
    perform(fight, { targets, status, on, rounds }) {
      title(fight, "condition", { whom: targets });
      for (const target of getFighters(fight, targets)) rules.apply(fight, target, { status, rounds, removes: !on });
    },
  };
}
