import * as v from "valibot";
import { type Fight, findFighter, type GameId, type Modifier, type Post, type Rank, type Side } from "./fight";
import type { Rule } from "./questions";
import { settleTimers } from "./timers";

/** Why something cannot be done. `key` is a language key; `who` is a fighter whom the sentence names. */
export interface Reason {
  key: string;
  /** The rule that says so, such as `A17`. */
  rule?: string;
  who?: string;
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
  plans?: { fighter: string; targets: string[] }[];
  modifiers?: Modifier[];
  ruled?: number | null;
  levels?: number | null;
}

export interface Handler<T extends Fight, A> {
  gmOnly?: boolean;
  /** Only inside an encounter. */
  encounter?: boolean;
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

export interface RuleSet<T extends Fight = Fight, A extends Action = Action> {
  readonly id: GameId;
  readonly ranks: readonly Rank[];
  readonly statuses: readonly string[];
  readonly roundSeconds: number;
  readonly schema: v.GenericSchema<unknown, A>;
  handler(action: A): Handler<T, A>;
  newStage(): T["stage"];
  newPost(side: Side, rank: Rank): Post;
  /** Fighter ids in acting order; those in one list act simultaneously. */
  order(fight: T): string[][];
  /** Who may act now. */
  current(fight: T): string[];
  /** The stat that orders a fighter. */
  initiative(fighter: T["fighters"][number]): number;
  /** Changes whenever the turn that `action` would spend is gone. */
  stamp(fight: T, action: A): string;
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

/** Fills in the defaults of an action that our own code wrote. */
export function actionOf<A extends Action>(rules: { schema: v.GenericSchema<unknown, A> }, input: object): A {
  return v.parse(rules.schema, input);
}

/** The fighters whom the sender must own. */
export function actorsOf(action: Action): string[] {
  return action.plans?.map((plan) => plan.fighter) ?? (action.fighter ? [action.fighter] : []);
}

const firm = (reason: Reason): Reason => ({ ...reason, firm: true });

export function refusal<T extends Fight, A extends Action>(rules: RuleSet<T, A>, fight: T, action: A): Reason | null {
  const handler = rules.handler(action);
  if (handler.encounter && fight.stage.phase === "none") return firm({ key: "noEncounter" });
  if (actorsOf(action).some((id) => !findFighter(fight, id))) return firm({ key: "fighterGone" });
  const impossible = handler.impossible?.(fight, action);
  if (impossible) return firm(impossible);
  // What has been rolled was allowed when it began.
  return action.force || fight.struck ? null : (handler.forbidden?.(fight, action) ?? null);
}

/** Carries out an action that `refusal` has passed, changing `fight` and filling its log. */
export function* perform<T extends Fight, A extends Action>(rules: RuleSet<T, A>, fight: T, action: A): Rule {
  for (const { post } of fight.fighters) post.joined ??= fight.stage.round;
  const rule = rules.handler(action).perform(fight, action);
  if (rule) yield* rule;
  for (const fighter of fight.fighters) settleTimers(fight, fighter);
  rules.settle(fight);
}

/** The round ends by itself after its last action. */
export function isRoundSpent<T extends Fight, A extends Action>(rules: RuleSet<T, A>, fight: T): boolean {
  return fight.stage.phase === "act" && rules.current(fight).length === 0;
}
