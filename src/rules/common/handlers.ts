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
import type { CommonAction } from "./schemas";

type Shared = Extract<CommonAction, { type: "place" | "arrive" | "pace" | "modify" | "unmodify" }>;

export function noTarget(fight: Fight, { targets }: { targets: readonly string[] }): Reason | null {
  if (targets.length === 0) return { key: "noTarget" };
  return targets.some((id) => findFighter(fight, id)) ? null : { key: "targetGone" };
}

export const notRunning = (fight: Fight): Reason | null => (isRunning(fight) ? null : { key: "notRunning" });

export function cannotStart(fight: Fight): Reason | null {
  if (isRunning(fight)) return { key: "alreadyStarted" };
  return fight.fighters.length > 0 ? null : { key: "noFighters" };
}

/** B8, and the same for the d100 game. A side that never had anyone is not beaten. */
export function beatenSide<F extends Fighter>(fight: Fight<F>, isOut: (fighter: F) => boolean): Side | null {
  for (const side of SIDES) {
    const stands = fight.fighters.some((fighter) => fighter.post.side === side && !isOut(fighter));
    if (!stands && fight.fighters.some(({ post }) => post.side === side)) return side;
  }
  return null;
}

/** The GM's tools that work alike in both games. */
export function sharedHandlers<T extends Fight>(ranksOf: (fight: T) => readonly Rank[]): Handlers<T, Shared> {
  const tool = { gmOnly: true, encounter: true, impossible: noTarget };
  return {
    place: {
      encounter: true,
      impossible: (fight, { rank }) => (ranksOf(fight).includes(rank) ? null : { key: "noSuchRank" }),
      forbidden: (fight, { fighter, side }) =>
        isRunning(fight) || getFighter(fight, fighter).post.side !== side ? { key: "gmPlaces" } : null,
      perform(fight, { fighter, side, rank }) {
        Object.assign(getFighter(fight, fighter).post, { side, rank });
      },
    },
    arrive: {
      ...tool,
      impossible: ({ stage }, { reserves }) =>
        reserves.length > 0 && reserves.every(({ id }) => !stage.arrived.includes(id)) ? null : { key: "stale" },
      perform(fight, { reserves }) {
        title(fight, "arrive");
        for (const { name } of reserves) note(fight, "arrives", { data: { name } });
        fight.stage.arrived = [...fight.stage.arrived, ...reserves.map(({ id }) => id)];
      },
    },
    pace: {
      ...tool,
      perform(fight, { targets, pace }) {
        for (const { post } of getFighters(fight, targets)) post.pace = pace;
      },
    },
    modify: {
      ...tool,
      perform(fight, { targets, scope, name, value, rounds }) {
        title(fight, "modify", { name, whom: targets });
        note(fight, `modifier.${scope}`, { data: { value: value > 0 ? `+${value}` : value, rounds } });
        for (const { post } of getFighters(fight, targets)) {
          post.modifiers = [...post.modifiers, { scope, name, value, rounds }];
        }
      },
    },
    unmodify: {
      ...tool,
      perform(fight, { targets, index }) {
        for (const { post } of getFighters(fight, targets)) post.modifiers = post.modifiers.toSpliced(index, 1);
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
  statuses: readonly string[],
  rules: ConditionRules<T>,
): Handler<T, Extract<CommonAction, { type: "condition" }>> {
  return {
    gmOnly: true,
    impossible(fight, { targets, status, on, rounds }) {
      const isKnown = fight.fighters.some((each) => statusIds(statuses, each).includes(status));
      const fixed = getFighters(fight, targets).map((each) => rules.whyFixed(each, { status, rounds, removes: !on }));
      return noTarget(fight, { targets }) ?? (isKnown ? (fixed.find(Boolean) ?? null) : { key: "noSuchStatus" });
    },
    perform(fight, { targets, status, on, rounds }) {
      title(fight, "condition", { whom: targets });
      for (const target of getFighters(fight, targets)) rules.apply(fight, target, { status, rounds, removes: !on });
    },
  };
}

/** The GM's direct healing, by the game's own rule for it. */
export function healHandler<T extends Fight>(
  heal: (fight: T, target: T["fighters"][number], amount: number) => void,
): Handler<T, Extract<CommonAction, { type: "heal" }>> {
  return {
    gmOnly: true,
    impossible: noTarget,
    perform(fight, { targets, amount, text }) {
      title(fight, "heal", { whom: targets, name: text });
      for (const target of getFighters(fight, targets)) heal(fight, target, amount);
    },
  };
}
