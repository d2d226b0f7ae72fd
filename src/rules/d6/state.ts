// A d6 fight: what the game adds to a fighter and to an encounter.
import type { Affinity } from "../common/elements";
import {
  type CombatantState,
  type EncounterState,
  type Fight,
  type Fighter,
  isOfTheParty,
  newCombatantState,
  type Rank,
  type Side,
  withId,
} from "../common/fight";
import type { Part } from "../common/parts";
import type { Reason } from "../common/rule-set";
import type { Statuses, StatusId } from "../common/statuses";
import { roundsLeft } from "../common/timers";
import type { Carrier } from "../common/trigger-fields";
import type { Parameter, Parameters, SkillId } from "./character";
import type { Attack, D6Talent, Remedy } from "./items";
import type { D6Settings } from "./settings";
import type { D6Status } from "./statuses";

export const D6_RANKS = ["front", "back"] as const;
export const STANDING_ANSWERS = ["ask", "take", "dodge", "defend"] as const;

/** One of the page's skills, which the language file names, or one that a table has made and named. */
export type Skill = { parameter: Parameter; bonus: number } & (
  { id: SkillId; name?: undefined } | { id: string; name: string }
);

export interface D6StatBlock {
  maxHp: number;
  limits?: { ap?: number; mind?: number; vigour?: number };
  parameters: Parameters;
  skills: Skill[];
  attacks: Attack[];
  remedies: Remedy[];
  talents?: D6Talent[];
  carriers?: Carrier[];
  affinities: Affinity[];
  slots: Part[];
  /** Actions a turn. */
  actions: number;
}

export interface D6Combatant extends CombatantState {
  /** Actions spent this turn, on acting or reacting. */
  spent: number;
  waited: boolean;
  /** The position among fighters of equal 速さ, or null for one who has not rolled for it. */
  tie: number | null;
  /** Turns still to be lost. */
  stun: number;
  fled: boolean;
  standing: (typeof STANDING_ANSWERS)[number];
}

export interface D6Fighter extends Fighter {
  readonly statBlock: D6StatBlock;
  /** `wounded` is 1 from a wound in a fight until first aid has been tried (B21). */
  readonly pools: { hp: number; ap: number; mind: number; xp: number; wounded: number };
  readonly statuses: Statuses<D6Status>;
  readonly combatant: D6Combatant;
}

export interface D6Encounter extends EncounterState {
  noEscape: boolean;
}

/** C6: at or under so much 精神, a fighter has this status. */
export interface Ailment {
  mind: number;
  status: StatusId;
}

export interface D6Fight extends Fight<D6Fighter> {
  readonly game: "d6";
  readonly encounter: D6Encounter;
  readonly settings: D6Settings;
  readonly ailments?: readonly Ailment[];
}

export const newEncounter = (): D6Encounter => ({
  phase: "setup",
  round: 0,
  surprised: "",
  arrived: [],
  summoned: [],
  noEscape: false,
});

export const newCombatant = (side: Side, rank: Rank): D6Combatant => ({
  ...newCombatantState(side, rank === "front" ? "front" : "back"),
  spent: 0,
  waited: false,
  tie: null,
  stun: 0,
  fled: false,
  standing: "ask",
});

export const DYING_HP = 1;

/** B17: HP 0 is death, and HP 1 is dying. */
export const isDead = ({ pools, statuses }: D6Fighter): boolean => pools.hp <= 0 || Boolean(statuses.dead);
export const isDying = (fighter: D6Fighter): boolean => fighter.pools.hp === DYING_HP && !isDead(fighter);

/** B18: the turns still to be lost, in this fight or the next. 0 for a stun with no end. */
export const stunLeft = (fighter: D6Fighter): number =>
  fighter.statuses.stunned ? Math.max(fighter.combatant.stun, roundsLeft(fighter, "stunned")) : 0;

/** B8, B17, B18: why the fighter can neither act nor react. */
export function whyUnable(fighter: D6Fighter): (Reason & { key: "dead" | "dying" | "fled" | "stunned" }) | null {
  if (isDead(fighter)) return { key: "dead", rule: "B17" };
  if (isDying(fighter)) return { key: "dying", rule: "B17" };
  if (fighter.combatant.fled) return { key: "fled", rule: "B8" };
  return fighter.statuses.stunned ? { key: "stunned", rule: "B18" } : null;
}

/** B21: whether first aid is still open to the fighter, and could do some good. */
export const needsFirstAid = (fighter: D6Fighter): boolean =>
  isOfTheParty(fighter) && fighter.pools.wounded > 0 && fighter.pools.hp < fighter.statBlock.maxHp && !isDead(fighter);

/** B6: acting and reacting draw on the same actions. */
export const actionsLeft = ({ statBlock, combatant }: D6Fighter): number =>
  Math.max(0, statBlock.actions - combatant.spent);

export const attackOf = ({ statBlock }: D6Fighter, id: string | null): Attack | undefined =>
  withId(statBlock.attacks, id);

export const remedyOf = ({ statBlock }: D6Fighter, id: string): Remedy | undefined => withId(statBlock.remedies, id);

/** Only an active one. */
export const talentOf = ({ statBlock }: D6Fighter, id: string): D6Talent | undefined =>
  statBlock.talents?.find((talent) => talent.id === id && talent.active);

/** C5: 速さ as it is this turn. */
export const speedOf = ({ statBlock, combatant }: D6Fighter): number =>
  Math.max(0, statBlock.parameters.speed + combatant.haste);

export const skillOf = ({ statBlock }: D6Fighter, id: string | null): Skill | undefined => withId(statBlock.skills, id);
