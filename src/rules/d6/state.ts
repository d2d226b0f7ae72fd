import type { Fight, Fighter, Post, Rank, Side, Stage } from "../common/fight";
import type { Part } from "../common/parts";
import type { Reason } from "../common/rule-set";
import { roundsLeft } from "../common/timers";
import type { AttackSkill, Parameter, Parameters } from "./character";

export const D6_RANKS = ["front", "back"] as const;
export const RANGES = ["melee", "ranged", "area", "all"] as const;
export const STANDING_ANSWERS = ["ask", "take", "dodge", "defend"] as const;
export const STATUSES = ["dead", "dying", "stunned", "burning", "poisoned", "hiding"] as const;

export interface Attack {
  id: string;
  name: string;
  img: string;
  skill: AttackSkill;
  bonusDice: number;
  critical: number;
  range: (typeof RANGES)[number];
  elements: string[];
  /** The added effect; empty for none. */
  status: string;
  removes?: boolean;
  rounds: number;
}

export interface Remedy {
  id: string;
  name: string;
  img: string;
  level: number;
  /** A status that it takes away; empty for none. */
  cures: string;
  /** A status that it gives, and for how long. */
  status?: string;
  rounds?: number;
}

export interface Skill {
  id: string;
  /** Only a table's own skill has one. */
  name?: string;
  parameter: Parameter;
  bonus: number;
}

export interface D6Sheet {
  maxHp: number;
  limits?: Record<string, number>;
  parameters: Parameters;
  skills: Skill[];
  attacks: Attack[];
  remedies: Remedy[];
  affinities: { element: string; multiplier: number }[];
  slots: Part[];
  /** Actions a turn. */
  actions: number;
}

export interface D6Post extends Post {
  /** Actions spent this turn, on acting or reacting. */
  spent: number;
  waited: boolean;
  /** The place among fighters of equal 速さ, or null for one who has not rolled for it. */
  tie: number | null;
  /** Turns still to be lost. */
  stun: number;
  fled: boolean;
  standing: (typeof STANDING_ANSWERS)[number];
}

export interface D6Fighter extends Fighter {
  readonly sheet: D6Sheet;
  /** `wounded` is 1 from a wound in a fight until first aid has been tried (B21). */
  readonly pools: { hp: number; ap: number; mind: number; xp: number; wounded: number };
  readonly post: D6Post;
}

export interface D6Stage extends Stage {
  noEscape: boolean;
}

export interface D6Settings {
  /** B2 */
  skillDie: "d6" | "d10";
  /** B4 */
  mindDie: "d10" | "d6";
  /** B7 */
  defending: "halve" | "stamina";
  /** B11 */
  apTiming: "before" | "onHit";
  /** B15: melee from the front against the enemy's back. */
  meleeOverFront: "allowed" | "blocked";
}

export const D6_DEFAULTS: D6Settings = {
  skillDie: "d6",
  mindDie: "d10",
  defending: "halve",
  apTiming: "before",
  meleeOverFront: "allowed",
};

export interface D6Fight extends Fight<D6Fighter> {
  readonly game: "d6";
  readonly stage: D6Stage;
  readonly settings: D6Settings;
}

export const newStage = (): D6Stage => ({ phase: "setup", round: 0, surprised: "", arrived: [], noEscape: false });

export const newPost = (side: Side, rank: Rank): D6Post => ({
  side,
  rank: rank === "front" ? "front" : "back",
  pace: null,
  joined: null,
  modifiers: [],
  timers: [],
  spent: 0,
  waited: false,
  tie: null,
  stun: 0,
  fled: false,
  standing: "ask",
});

/** B17 */
export const isDead = ({ pools, statuses }: D6Fighter): boolean => pools.hp <= 0 || Boolean(statuses.dead);
export const isDying = (fighter: D6Fighter): boolean => fighter.pools.hp === 1 && !isDead(fighter);

/** B18: the turns still to be lost, in this fight or the next. 0 for a stun with no end. */
export const stunLeft = (fighter: D6Fighter): number =>
  fighter.statuses.stunned ? Math.max(fighter.post.stun, roundsLeft(fighter, "stunned")) : 0;

/** B8, B17, B18 */
export function whyUnable(fighter: D6Fighter): Reason | null {
  if (isDead(fighter)) return { key: "dead", rule: "B17" };
  if (isDying(fighter)) return { key: "dying", rule: "B17" };
  if (fighter.post.fled) return { key: "fled", rule: "B8" };
  return fighter.statuses.stunned ? { key: "stunned", rule: "B18" } : null;
}

/** B21: whether first aid is still open to the fighter, and could do some good. */
export const needsFirstAid = (fighter: D6Fighter): boolean =>
  fighter.pc && fighter.pools.wounded > 0 && fighter.pools.hp < fighter.sheet.maxHp && !isDead(fighter);

/** B6 */
export const actionsLeft = ({ sheet, post }: D6Fighter): number => Math.max(0, sheet.actions - post.spent);

export const attackOf = ({ sheet }: D6Fighter, id: string | null): Attack | undefined =>
  sheet.attacks.find((attack) => attack.id === id);

export const remedyOf = ({ sheet }: D6Fighter, id: string): Remedy | undefined =>
  sheet.remedies.find((remedy) => remedy.id === id);

export const skillOf = ({ sheet }: D6Fighter, id: string | null): Skill | undefined =>
  sheet.skills.find((skill) => skill.id === id);
