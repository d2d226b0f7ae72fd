// A fight as the rules see it: plain data, which each game extends.
import type { Affinity } from "./elements";
import type { GameId } from "./games";
import type { Bag, Holder } from "./goods";
import type { Growth } from "./history";
import type { Line } from "./lines";
import type { PoolId, Pools } from "./pools";
import type { OwnStatus, Statuses, StatusId } from "./statuses";
import type { Talent } from "./talents";
import type { Traits } from "./traits";
import type { Carrier } from "./trigger-fields";

export const SIDES = ["party", "foes"] as const;
export type Side = (typeof SIDES)[number];

export const RANKS = ["front", "middle", "back"] as const;
export type Rank = (typeof RANKS)[number];

export const MAX_FIGHTERS = 200;
export const MAX_DICE = 100;

/** The rolls and amounts that a free modifier can change. */
export const SCOPES = [
  "hit",
  "evasion",
  "damage",
  "defence",
  "magic",
  "resistance",
  "check",
  "survival",
  "healing",
] as const;
export type Scope = (typeof SCOPES)[number];

export interface Modifier {
  scope: Scope;
  name: string;
  value: number;
}

/** A modifier that an encounter keeps. With 0 `rounds` it lasts the fight. */
export interface LastingModifier extends Modifier {
  rounds: number;
  /** Added to its bearer's attacks. */
  element?: string;
  /** In place of `name`, where that would tell of a hidden fighter or a secret trap. */
  secretName?: string;
}

/** A condition of the GM's own making. Its id is a status. */
export interface Condition extends Traits {
  id: OwnStatus;
  name: string;
  img: string;
  modifiers: { scope: Scope; value: number }[];
  /** Damage at the end of each round. While it is blank: `dice` dice of `sides`, plus `damage`. */
  amount?: string;
  dice: number;
  sides: number;
  damage: number;
  /** How long it usually lasts; 0 for no end. */
  rounds: number;
}

export interface Timer {
  status: StatusId;
  rounds: number;
}

/** What an encounter knows about one fighter. */
export interface CombatantState {
  side: Side;
  rank: Rank;
  /** Stands in for the ordering stat once the GM has reordered this fighter. */
  pace: number | null;
  /** The round in which it joined. An undo can go back to rounds in which it has no turn. */
  joined: number | null;
  modifiers: LastingModifier[];
  timers: Timer[];
  /** What its conditions add to 敏捷 or 速さ this round. */
  haste: number;
  /** The id of a talent with limited uses, once for each use. */
  used: string[];
  /** The triggers that fire once a fight, and have. */
  fired: string[];
}

/** What a combatant of either game starts with. */
export const newCombatantState = (side: Side, rank: Rank): CombatantState => ({
  side,
  rank,
  pace: null,
  joined: null,
  modifiers: [],
  timers: [],
  haste: 0,
  used: [],
  fired: [],
});

/** What stays with an actor in and out of encounters. */
export interface Carried {
  /** Each waits for the fighter's own next roll of its scope. */
  modifiers: Modifier[];
  /** The counts of statuses given outside a fight. The next fight takes them over. */
  timers: Timer[];
  /** C6: the statuses that it has for lack of 精神. */
  ailments?: { status: StatusId }[];
}

/** The parts of a fighter that a rule can change, and that its actor stores. Its shape sets the limits of the rest. */
export const ACTOR_GROUPS = [
  "shape",
  "pools",
  "statuses",
  "stock",
  "levels",
  "history",
  "carried",
  "revealed",
] as const;

/**
 * A rule may assign to the keys of the `ACTOR_GROUPS` and of `combatant`.
 * It replaces their values and never edits one in place, so a shallow copy is a safe draft.
 */
export interface Fighter {
  readonly id: string;
  readonly uuid: string;
  readonly name: string;
  readonly img: string;
  readonly pc: boolean;
  /** The GM runs it as one of the party, and it stands on their side. */
  readonly ally?: boolean;
  readonly hidden: boolean;
  /** What rules only read. Each game adds its stats and items. */
  readonly statBlock: {
    readonly maxHp: number;
    /** The maximum of each other pool that has one. */
    readonly limits?: Partial<Record<PoolId, number>>;
    /** The names of the table's own counters, by pool. */
    readonly counterNames?: Partial<Record<PoolId, string>>;
    readonly affinities?: readonly Affinity[];
    readonly talents?: readonly Talent[];
    /** Every item that has triggers, in the items' order. */
    readonly carriers?: readonly Carrier[];
  };
  /** The uuids of the monsters whose forms it has taken, the present one last. Only `setForms` changes it. */
  readonly shape?: { forms: string[] };
  /** What it was before each of those. */
  formerForms?: readonly Form[];
  readonly pools: Pools;
  readonly statuses: Statuses;
  /** Quantity by item id. */
  readonly stock: Record<string, number>;
  /** What one of the party carries. It is loaded only outside every encounter. */
  goods?: Holder["goods"];
  /** The level of each item that can grow, by its id. */
  readonly levels: Record<string, number>;
  /** By line number. An undone line is null. */
  readonly history?: Record<string, Growth | null>;
  readonly carried?: Carried;
  /** C9: what a monster shares with its like. Read it with `kindOf`. */
  readonly kind?: string;
  /** What the world knows of monsters, by `revealedKey`. Each monster has it, and the world stores it. */
  readonly revealed?: Record<string, boolean>;
  /** If given, it is told which carried modifiers the first roll of each scope has used up. */
  spent?: Partial<Record<Scope, Modifier[]>>;
  readonly combatant: CombatantState;
  /** All that the GM has made. `statuses` says which of them hold. */
  readonly conditions?: readonly Condition[];
  /** Statuses that another encounter is counting down. */
  readonly countedElsewhere?: readonly StatusId[];
}

export type Form = Pick<Fighter, "name" | "img" | "statBlock">;

/** A monster that a trigger has brought in. `id` is that of its Combatant. */
export interface Summoned {
  id: string;
  uuid: string;
  side: Side;
  rank: Rank;
}

/** `none` is play outside any encounter. */
export type Phase = "none" | "setup" | "declare" | "act" | "over";

/** What an encounter knows about itself. */
export interface EncounterState {
  phase: Phase;
  round: number;
  /** The side that loses the first round. */
  surprised: Side | "";
  /** The reinforcements that have been brought in. Until then they are no fighters. */
  arrived: string[];
  /** These have arrived too, and leave again if their summons is undone. */
  summoned: Summoned[];
}

/** All that a rule can read or change. `log` collects the lines of the card. */
export interface Fight<F extends Fighter = Fighter> {
  readonly game: GameId;
  readonly fighters: readonly F[];
  readonly encounter: EncounterState;
  readonly log: Line[];
  /** Whom the running action was rolled against, once it has waited. It lands on them wherever they stand now. */
  readonly struck?: readonly string[];
  /** The monsters that triggers can summon or become, by uuid. */
  readonly bestiary?: Readonly<Record<string, Fighter | undefined>>;
  /** The party's. It is loaded only outside every encounter. */
  readonly bag?: Bag;
  /** How many of the encounter's places are taken by those who are not fighters yet. */
  readonly reserves?: number;
  /** While an action runs: those whom it has summoned. */
  summoning?: Summoned[];
  /** While an action runs: how many rolls its triggers have made, by step and fighter. */
  triggerRolls?: Map<string, number>;
}

export const isOfTheParty = ({ pc, ally = false }: Pick<Fighter, "pc" | "ally">): boolean => pc || ally;

export const otherSide = (side: Side): Side => (side === "party" ? "foes" : "party");

/** Turns, ranks and reach count only while a fight is running. */
export const isRunning = ({ encounter }: Fight): boolean => encounter.phase === "declare" || encounter.phase === "act";

export const isYetToJoin = ({ encounter }: Fight, { combatant }: Fighter): boolean =>
  (combatant.joined ?? 0) > encounter.round;

export const isSurprised = ({ encounter }: Fight, { combatant }: Fighter): boolean =>
  encounter.round === 1 && encounter.surprised === combatant.side;

export function findFighter<F extends Fighter>(fight: Fight<F>, id: string | null | undefined): F | undefined {
  for (const fighter of fight.fighters) if (fighter.id === id) return fighter;
  return undefined;
}

export function getFighter<F extends Fighter>(fight: Fight<F>, id: string | undefined): F {
  return present(findFighter(fight, id));
}

/** An index of fewer than this takes longer to make than it saves. */
const MANY_FIGHTERS = 20;

export type Finder<F> = (id: string) => F | undefined;

/** `findFighter` for many ids in a row, while nobody joins or leaves. */
export function finderOf<F extends Fighter>(fight: Fight<F>): Finder<F> {
  if (fight.fighters.length < MANY_FIGHTERS) return (id) => findFighter(fight, id);
  const byId = new Map(fight.fighters.map((fighter) => [fighter.id, fighter]));
  return (id) => byId.get(id);
}

/** In the order of the fight's list. */
export function getFighters<F extends Fighter>(fight: Fight<F>, ids: readonly string[]): F[] {
  if (ids.length <= 1) {
    const only = findFighter(fight, ids[0]);
    return only ? [only] : [];
  }
  const named = new Set(ids);
  return fight.fighters.filter(({ id }) => named.has(id));
}

/** The item or skill with this id. */
export function withId<T extends { id: string }>(list: readonly T[] | undefined, id: string | null): T | undefined {
  if (list) for (const each of list) if (each.id === id) return each;
  return undefined;
}

/** For a value that an earlier check has guaranteed. */
export function present<T>(value: T | undefined | null): T {
  if (value === undefined || value === null) throw new Error("A rule was run without its checks.");
  return value;
}

const draftOfBag = (bag: Bag): Bag => ({
  ...bag,
  pools: { ...bag.pools },
  stock: { ...bag.stock },
  claimed: { ...bag.claimed },
});

function draftOfFighter(fighter: Fighter): Fighter {
  const { pools, statuses, stock, levels, combatant, shape, history, carried, revealed } = fighter;
  const draft = {
    ...fighter,
    pools: { ...pools },
    statuses: { ...statuses },
    stock: { ...stock },
    levels: { ...levels },
    combatant: { ...combatant },
  };
  if (shape) draft.shape = { ...shape };
  if (history) draft.history = { ...history };
  if (carried) draft.carried = { ...carried };
  if (revealed) draft.revealed = { ...revealed };
  return draft;
}

/** A copy that a rule may change. */
export function draftOf<T extends Fight>(fight: T): T {
  const fighters = Array.from(fight.fighters, draftOfFighter);
  const draft = { ...fight, fighters, encounter: { ...fight.encounter }, log: [] };
  if (fight.triggerRolls) draft.triggerRolls = new Map(fight.triggerRolls);
  return fight.bag ? { ...draft, bag: draftOfBag(fight.bag) } : draft;
}
