import { initialsOf } from "../../../src/rules/common/fields";
import { getFighter, type Rank, type Side } from "../../../src/rules/common/fight";
import type { Line } from "../../../src/rules/common/lines";
import { sum } from "../../../src/rules/common/parts";
import { play, type Prompt } from "../../../src/rules/common/questions";
import { actionOf, perform, refusal } from "../../../src/rules/common/rule-set";
import { d100 } from "../../../src/rules/d100";
import {
  type Armour,
  ARMOUR_FIELDS,
  type Spell,
  SPELL_FIELDS,
  type Weapon,
  WEAPON_FIELDS,
} from "../../../src/rules/d100/items";
import { D100_DEFAULTS, type D100Settings } from "../../../src/rules/d100/settings";
import * as state from "../../../src/rules/d100/state";
import type { D100Encounter, D100Fight, D100Fighter, D100StatBlock } from "../../../src/rules/d100/state";
import { ScriptedDice } from "../../../tools/replay/dice";

export const weapon = (id: string, rest: Partial<Weapon> = {}): Weapon => ({
  ...initialsOf(WEAPON_FIELDS),
  id,
  name: id,
  img: "",
  range: 30,
  ...rest,
});

export const armour = (rest: Partial<Armour>): Armour => ({ ...initialsOf(ARMOUR_FIELDS), name: "armour", ...rest });

export const spell = (id: string, rest: Partial<Spell> = {}): Spell => ({
  ...initialsOf(SPELL_FIELDS),
  id,
  name: id,
  img: "",
  cost: 0,
  range: 30,
  effect: "none",
  ...rest,
});

export type Spec = Partial<Omit<D100StatBlock, "stats" | "bonus"> & D100StatBlock["stats"]> & {
  bonus?: Partial<D100StatBlock["bonus"]>;
  hp?: number;
  rank?: Rank;
  statuses?: string[];
};

/** Every number is 0 but HP and MP, which are 10. It has a `sword`, a `bow` and a `charm` that does nothing. */
function fighter(id: string, side: Side, spec: Spec): D100Fighter {
  const { strength = 0, dexterity = 0, agility = 0, knowledge = 0, experience = 0, ...others } = spec;
  const { hp, rank = "front", statuses = [], bonus, ...rest } = others;
  const statBlock: D100StatBlock = {
    maxHp: 10,
    warrior: 0,
    thief: 0,
    overLimit: false,
    actions: 1,
    schools: { holy: 0, spirit: 0, ancient: 0 },
    fixed: { hit: null, evasion: null },
    skills: [],
    armour: [],
    spells: [spell("charm")],
    weapons: [weapon("sword"), weapon("bow", { kind: "missile" })],
    stats: { strength, dexterity, agility, knowledge, experience },
    bonus: { hit: 0, evasion: 0, power: 0, defence: 0, magic: 0, resistance: 0, ...bonus },
    ...rest,
  };
  return {
    id,
    uuid: id,
    name: id,
    img: "",
    pc: side === "party",
    hidden: false,
    statBlock,
    stock: {},
    levels: {},
    pools: { hp: hp ?? statBlock.maxHp, mp: 10, sp: 0 },
    statuses: Object.fromEntries(statuses.map((status) => [status, true])),
    carried: { modifiers: [], timers: [] },
    combatant: state.newCombatant(side, rank),
  };
}

export const pc = (id: string, spec: Spec = {}) => fighter(id, "party", spec);
export const foe = (id: string, spec: Spec = {}) => fighter(id, "foes", spec);

export const attack = (target: string, rest: object = {}) => ({
  activity: "attack",
  item: "sword",
  targets: [target],
  ...rest,
});
export const shoot = (target: string, rest: object = {}) => attack(target, { item: "bow", ...rest });
export const cast = (item: string, target: string, rest: object = {}) => ({
  activity: "spell",
  item,
  targets: [target],
  ...rest,
});
export const guard = (ward: string) => ({ activity: "guard", targets: [ward] });
export const move = (to: Rank | null, pace = "still") => ({ activity: "move", to, move: pace });

export const HIT = [90, 10];
export const MISS = [10, 90];

export type Options = Partial<D100Encounter> & { settings?: Partial<D100Settings> };

/** A started fight, with declarations off unless asked for. Everything goes through `refusal` and `perform`. */
export class Battle {
  readonly fight: D100Fight;
  /** What the last action asked of anyone, and the option that is picked where it is on offer. */
  prompts: Prompt[] = [];
  answer = "roll";

  constructor(fighters: D100Fighter[], { settings, ...options }: Options = {}) {
    const encounter = { ...state.newEncounter(), declarations: false, ...options };
    this.fight = { game: "d100", fighters, encounter, settings: { ...D100_DEFAULTS, ...settings }, log: [] };
    this.do({ type: "start" });
  }

  /** The key of the reason why an action is refused, or null. */
  why(input: object): string | null {
    return refusal(d100, this.fight, actionOf(d100, input))?.key ?? null;
  }

  /** Throws if it is refused, or unless it rolls exactly these d100s. */
  do(input: object, faces: number[] = []): this {
    const reason = this.why(input);
    if (reason) throw new Error(`Refused: ${reason}`);
    const dice = new ScriptedDice(faces.map((face) => [100, face]));
    this.fight.log.length = 0;
    this.prompts = [];
    play(perform(d100, this.fight, actionOf(d100, input)), dice.roll, (prompt) => {
      this.prompts.push(prompt);
      return Math.max(
        0,
        prompt.options.findIndex(({ id }) => id === this.answer),
      );
    });
    dice.assertSpent();
    return this;
  }

  act = (id: string, plan: object, faces: number[] = []) => this.do({ type: "act", fighter: id, ...plan }, faces);
  whyNot = (id: string, plan: object) => this.why({ type: "act", fighter: id, ...plan });
  pass = (id: string) => this.do({ type: "pass", fighter: id });
  nextRound = () => this.do({ type: "endRound" });
  give = (id: string, status: string, rounds = 0) =>
    this.do({ type: "condition", targets: [id], status, on: true, rounds });

  /** Declares these plans side by side, and closes the declarations of the rest. */
  declare(plans: Record<string, object>): this {
    for (const side of [...this.fight.encounter.declaring]) {
      const own = Object.entries(plans).filter(([id]) => this.get(id).combatant.side === side);
      if (own.length > 0) this.do({ type: "declare", plans: own.map(([id, plan]) => ({ fighter: id, ...plan })) });
      if (this.fight.encounter.declaring[0] === side) this.do({ type: "commit" });
    }
    return this;
  }

  get = (id: string) => getFighter(this.fight, id);
  hp = (id: string) => this.get(id).pools.hp;
  statuses = (id: string) =>
    Object.entries(this.get(id).statuses)
      .flatMap(([status, on]) => (on ? [status] : []))
      .sort();
  order = () => d100.order(this.fight);
  up = () => d100.current(this.fight);

  lines<T extends Line["type"]>(type: T) {
    return this.fight.log.filter((line): line is Extract<Line, { type: T }> => line.type === type);
  }

  /** The last action's first check: whether it succeeded, and what each side added to its die. */
  get roll() {
    const { first, second, success } = this.lines("roll")[0]!;
    return { success, base: sum(first.parts), against: second ? sum(second.parts) : null };
  }
}

/** `a` against `x`, with `a` up first and alone, whatever their stats. */
export function duel(a: Spec = {}, x: Spec = {}, options: Options = {}): Battle {
  return new Battle([pc("a", a), foe("x", x)], options).do({ type: "pace", targets: ["a"], pace: 999 });
}
