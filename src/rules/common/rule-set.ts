// What a game gives the referee, and how one action is checked and carried out.
import * as v from "valibot";
import {
  type CombatantState,
  type Fight,
  type Fighter,
  findFighter,
  type Modifier,
  type Rank,
  type Scope,
  type Side,
} from "./fight";
import type { GameId } from "./games";
import type { KeyUnder } from "./keys";
import type { PoolId } from "./pools";
import type { Rule } from "./questions";
import type { Figure } from "./reveal";
import type { CommonAction, CommonActionOf, CommonInput } from "./schemas";
import type { StatusId } from "./statuses";
import { admitSummoned } from "./summons";
import { settleTimers } from "./timers";
import type { Trigger } from "./trigger-fields";
import type { TriggerRules } from "./triggers/game";
import { afterWounds, awaitsEntry } from "./triggers/occasions";

export type ReasonKey = KeyUnder<"Reason">;

/** Why something cannot be done. `who` is a fighter whom the sentence names. */
export interface Reason {
  key: ReasonKey;
  /** The rule that says so, such as `A17`. */
  rule?: string;
  who?: string;
  /** A status that the sentence names. */
  status?: StatusId;
  data?: Record<string, string | number>;
  /** Not even the GM can allow it. */
  firm?: boolean;
}

/** The fields that the referee reads without knowing the game. */
export interface Action {
  type: string;
  force: boolean;
  fighter?: string;
  targets?: string[];
  /** Those whom the GM has left out of an area. */
  spared?: string[];
  /** For an action that speaks for several fighters at once. */
  plans?: { fighter: string; targets: string[] }[];
  modifiers?: Modifier[];
  /** Those of a trap. */
  triggers?: Trigger[];
  /** The amount that the GM rules instead of the dice. */
  ruled?: number | null;
}

/** The rule for one type of action. */
export interface Handler<T extends Fight, A> {
  gmOnly?: boolean;
  /** Whether this one has a field that only a GM may give, besides `force` and `ruled`. */
  overrules?(action: A): boolean;
  /** It touches only its owner's actor, so it can be done with no GM online. */
  withoutGm?: "anywhere" | "outsideEncounters";
  /** Whether this one needs a GM all the same. */
  needsGm?(action: A): boolean;
  /** It never prepares a fight, so before the start it is no part of the encounter. */
  betweenFights?: boolean;
  /** It is no step of the fight, so going back a turn passes over it. */
  isSetting?: boolean;
  /** When it is done again after an undo, these are no reason to drop it. */
  keptDespite?: readonly ReasonKey[];
  needsEncounter?: boolean;
  /** Spends or moves the turn, so it is stale once the turn has moved. */
  turn?: boolean;
  /** What makes the action meaningless. */
  impossible?(fight: T, action: A): Reason | null;
  /** What the rules forbid; the GM can allow it. */
  forbidden?(fight: T, action: A): Reason | null;
  /** What the rules have against the targets alone, whoever is up and whatever was declared. */
  outOfReach?(fight: T, action: A): Reason | null;
  /** A generator if it needs dice or a choice. */
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- most rules return nothing
  perform(fight: T, action: A): Rule | void;
}

export type Handlers<T extends Fight, A extends { type: string }> = {
  [K in A["type"]]: Handler<T, Extract<A, { type: K }>>;
};

/** One game, as the referee and everything above it know it. */
export interface RuleSet<T extends Fight = Fight, A extends Action = Action> {
  readonly id: GameId;
  readonly ranks: readonly Rank[];
  readonly statuses: readonly StatusId[];
  /** The statuses that only HP sets. */
  readonly derivedStatuses: readonly StatusId[];
  /** The pools that have a maximum, HP first. */
  readonly pools: readonly KeyUnder<"Pool">[];
  /** The game's own pools that an owner spends at will. */
  readonly spendable: readonly PoolId[];
  /** The rolls that the game has, of those that a modifier can change. */
  readonly scopes: readonly Scope[];
  /** The fields of the encounter that change when `settle` finds that a phase has nobody left to wait for. */
  readonly phaseFields: readonly string[];
  readonly roundSeconds: number;
  /** C5: what 加速 adds to the stat that orders a fighter, and 鈍足 takes from it. */
  readonly hasteStep: number;
  readonly triggers: TriggerRules<T>;
  readonly schema: v.GenericSchema<unknown, A>;
  handler(action: A): Handler<T, A>;
  newEncounter(): T["encounter"];
  newCombatant(side: Side, rank: Rank): CombatantState;
  /** Fighter ids in acting order; those in one list act simultaneously. */
  order(fight: T): string[][];
  /** Who may act now. */
  current(fight: T): string[];
  /** What "next turn" comes to in a running fight. Of several who are up, one that is `preferred` passes first. */
  nextTurn(fight: T, preferred: (fighter: Fighter) => boolean): A;
  /** The statuses that an encounter is counting down. A combatant that was stored long ago can lack fields. */
  countedStatuses(combatant: Partial<T["fighters"][number]["combatant"]>): StatusId[];
  /** The stat that orders a fighter. */
  initiative(fighter: T["fighters"][number]): number;
  /** Changes whenever the turn that `action` would spend is gone. */
  stamp(fight: T, action: A): string;
  /** C9: the numbers that are told of a monster. */
  figures(fight: T, fighter: T["fighters"][number]): Figure[];
  /** A side with nobody left in the fight. */
  beaten(fight: T): Side | null;
  /** Brings everything that follows from the state up to date. */
  settle(fight: T): void;
}

export function handlerOf<T extends Fight, A extends { type: string }>(
  table: Handlers<T, A>,
  action: A,
): Handler<T, A> {
  // The table pairs each type with its own action, which the type checker cannot follow through an index.
  return table[action.type as A["type"]] as unknown as Handler<T, A>;
}

/** Fills in the defaults of an action that our own code wrote. `inputAction` takes a game's own. */
export function actionOf<A extends Action>(rules: { schema: v.GenericSchema<unknown, A> }, input: CommonInput): A {
  return v.parse(rules.schema, input);
}

/** Code that serves both games can ask only for the types that both have. */
export function isAction(action: Action, ...types: CommonAction["type"][]): boolean {
  for (const type of types) if (type === action.type) return true;
  return false;
}

/** One of those who are up passes, or else the round ends. */
export function passOrEndRound(
  up: readonly Fighter[],
  preferred: (fighter: Fighter) => boolean,
): CommonActionOf<"pass" | "endRound"> {
  const fighter = up.find(preferred) ?? up[0];
  return fighter ? { type: "pass", force: false, fighter: fighter.id } : { type: "endRound", force: false };
}

/** The fighters whom the sender must own. */
export function actorsOf({ plans, fighter }: Action): string[] {
  if (!plans) return fighter ? [fighter] : [];
  const ids: string[] = [];
  for (const plan of plans) ids.push(plan.fighter);
  return ids;
}

const firm = (reason: Reason): Reason => ({ ...reason, firm: true });

export function refusal<T extends Fight, A extends Action>(rules: RuleSet<T, A>, fight: T, action: A): Reason | null {
  const handler = rules.handler(action);
  if (handler.needsEncounter && fight.encounter.phase === "none") return firm({ key: "noEncounter" });
  for (const id of actorsOf(action)) if (!findFighter(fight, id)) return firm({ key: "fighterGone" });
  const impossible = handler.impossible?.(fight, action);
  if (impossible) return firm(impossible);
  // What has been rolled was allowed when it began.
  return action.force || fight.struck ? null : (handler.forbidden?.(fight, action) ?? null);
}

/** Carries out an action that `refusal` has passed, changing `fight` and filling its log. */
export function* perform<T extends Fight, A extends Action>(rules: RuleSet<T, A>, fight: T, action: A): Rule {
  for (const fighter of fight.fighters) {
    if (!awaitsEntry(fight, fighter)) fighter.combatant.joined ??= fight.encounter.round;
  }
  const rule = rules.handler(action).perform(fight, action);
  if (rule) yield* rule;
  // C4: HP that is typed in fires nothing.
  if (!isAction(action, "reconcile")) yield* afterWounds(rules.triggers, fight);
  admitSummoned(fight);
  fight.triggerRolls &&= undefined;
  for (const fighter of fight.fighters) settleTimers(fight, fighter);
  rules.settle(fight);
}

/** The round ends by itself after its last action. */
export function isRoundSpent<T extends Fight, A extends Action>(rules: RuleSet<T, A>, fight: T): boolean {
  return fight.encounter.phase === "act" && rules.current(fight).length === 0;
}

/** The values that each of a game's settings can take. A number is typed in, and has none. */
export type ChoicesOf<Settings> = {
  [Key in keyof Settings as Settings[Key] extends number ? never : Key]: Settings[Key][];
};
