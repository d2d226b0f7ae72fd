// A d100 fight: what the game adds to a fighter and to an encounter.
import type { Affinity } from "../common/elements";
import {
  type CombatantState,
  type EncounterState,
  type Fight,
  type Fighter,
  newCombatantState,
  type Rank,
  type Side,
  withId,
} from "../common/fight";
import type { Statuses, StatusId } from "../common/statuses";
import type { Carrier } from "../common/trigger-fields";
import type { Plan } from "./actions";
import { BONUSES, STATS } from "./character";
import type { Armour, Consumable, D100Talent, Spell, Weapon } from "./items";
import type { D100Settings } from "./settings";
import type { D100Status, Terrain } from "./statuses";
import { UNARMED } from "./unarmed";

export interface D100StatBlock {
  maxHp: number;
  limits?: { mp?: number };
  stats: Record<(typeof STATS)[number], number>;
  warrior: number;
  thief: number;
  overLimit: boolean;
  /** C8: how many it has in a round. */
  actions: number;
  bonus: Record<(typeof BONUSES)[number], number>;
  /** A28: what each school adds to 魔術. */
  schools: Record<Spell["school"], number>;
  /** A5: a monster's totals, typed in instead of stat and level. */
  fixed: { hit: number | null; evasion: number | null };
  skills: { id: string; name: string; value: number }[];
  weapons: Weapon[];
  /** Only what is worn. */
  armour: Armour[];
  spells: Spell[];
  consumables?: Consumable[];
  talents?: D100Talent[];
  carriers?: Carrier[];
  affinities?: Affinity[];
}

export interface D100Combatant extends CombatantState {
  /** Stays until the round ends, even when cancelled, since its penalties do (A15). */
  plan: Plan | null;
  lastPlan: Plan | null;
  /** C8: the plans for its second and further actions, in this round and in the last. */
  laterPlans: Plan[];
  lastLaterPlans: Plan[];
  /** C8: the actions that it has taken or cancelled this round. */
  spent: number;
  /** A27: metres ahead of where its rank began. It is 0 unless the lines are apart. */
  advanced: number;
  retreat: "free" | "engaged" | null;
  delayed: boolean;
  done: boolean;
  engaged: string[];
  guarding: string | null;
  /** The round in which the fighter went to the ground. */
  fellIn: number | null;
  /** The encounter's terrains that do not affect this fighter. */
  exempt: Terrain[];
}

export interface D100Fighter extends Fighter {
  readonly statBlock: D100StatBlock;
  readonly pools: { hp: number; mp: number; sp: number };
  readonly statuses: Statuses<D100Status>;
  readonly combatant: D100Combatant;
}

/** A8: a member of a simultaneous group, as it stood when the group began. */
export interface Opening {
  id: string;
  hp: number;
  statuses: StatusId[];
  rank: Rank;
  /** A group that an older release stored has none. */
  advanced?: number;
  engaged: string[];
  fellIn: number | null;
}

export interface D100Encounter extends EncounterState {
  declarations: boolean;
  /** The sides that have yet to commit their declarations, the one declaring first. */
  declaring: Side[];
  /** It is replaced whole, never edited. */
  group: readonly Opening[];
  backRank: boolean;
  /** Between where the two fronts began. It becomes 0 when the lines meet (A27). */
  frontGap: number;
  /** A27: where the first melee roll was made, in metres ahead of where the party's front began. */
  meeting: number | null;
  middleGap: number;
  backGap: number;
  terrains: Terrain[];
  footing: number;
}

export interface D100Fight extends Fight<D100Fighter> {
  readonly game: "d100";
  readonly encounter: D100Encounter;
  readonly settings: D100Settings;
}

export const newEncounter = (): D100Encounter => ({
  phase: "setup",
  round: 0,
  surprised: "",
  arrived: [],
  summoned: [],
  declarations: true,
  declaring: [],
  group: [],
  backRank: true,
  frontGap: 0,
  meeting: null,
  middleGap: 3,
  backGap: 10,
  terrains: [],
  footing: -20,
});

export const newCombatant = (side: Side, rank: Rank): D100Combatant => ({
  ...newCombatantState(side, rank),
  plan: null,
  lastPlan: null,
  laterPlans: [],
  lastLaterPlans: [],
  spent: 0,
  advanced: 0,
  retreat: null,
  delayed: false,
  done: false,
  engaged: [],
  guarding: null,
  fellIn: null,
  exempt: [],
});

export const isConscious = ({ pools, statuses }: D100Fighter): boolean =>
  pools.hp > 0 && !statuses.unconscious && !statuses.dead;

export const raisesDead = ({ status, removes }: Pick<Spell, "status" | "removes">): boolean =>
  removes && status === "dead";

export const weaponOf = ({ statBlock }: D100Fighter, id: string | null): Weapon | undefined =>
  id === UNARMED.id ? UNARMED : withId(statBlock.weapons, id);

export const spellOf = ({ statBlock }: D100Fighter, id: string | null): Spell | undefined =>
  withId(statBlock.spells, id);

export const consumableOf = ({ statBlock }: D100Fighter, id: string | null): Consumable | undefined =>
  withId(statBlock.consumables, id);

/** Only an active one. */
export const talentOf = ({ statBlock }: D100Fighter, id: string | null): D100Talent | undefined =>
  statBlock.talents?.find((talent) => talent.id === id && talent.active);

/** C5: 敏捷 as it is this round. */
export const agilityOf = ({ statBlock, combatant }: D100Fighter): number => statBlock.stats.agility + combatant.haste;

export const isDead = ({ statuses }: D100Fighter): boolean => Boolean(statuses.dead);
