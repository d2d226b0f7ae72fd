import { initialsOf } from "../../../src/rules/common/fields";
import { getFighter, type Phase, type Rank } from "../../../src/rules/common/fight";
import type { Line } from "../../../src/rules/common/lines";
import { sum } from "../../../src/rules/common/parts";
import { play, type Prompt } from "../../../src/rules/common/questions";
import { actionOf, perform, refusal } from "../../../src/rules/common/rule-set";
import { d6 } from "../../../src/rules/d6";
import { maximumParts, type Parameters, SKILLS, STARTING_LEVELS } from "../../../src/rules/d6/character";
import { type Attack, ATTACK_FIELDS, REMEDY_FIELDS } from "../../../src/rules/d6/items";
import { D6_DEFAULTS, type D6Settings } from "../../../src/rules/d6/settings";
import * as state from "../../../src/rules/d6/state";
import type { D6Combatant, D6Fight, D6Fighter, D6StatBlock } from "../../../src/rules/d6/state";
import { ScriptedDice } from "../../../tools/replay/dice";

export interface Spec extends Partial<Parameters>, Partial<D6Fighter["pools"]> {
  rank?: Rank;
  hidden?: boolean;
  statuses?: string[];
  combatant?: Partial<D6Combatant>;
  statBlock?: Partial<D6StatBlock>;
  /** Changes to the attacks `punch`, `kick`, `weapon` and `ability`, which everyone has. */
  attacks?: Record<string, Partial<Attack> & { level?: number }>;
  /** The one healing item, `remedy`. */
  remedy?: { level?: number; cures?: string; quantity?: number };
}

function fighter(id: string, pc: boolean, spec: Spec): D6Fighter {
  const { power = 3, speed = 3, stamina = 3, intellect = 3, special = 3 } = spec;
  const parameters = { power, speed, stamina, intellect, special };
  const maxHp = sum(maximumParts("hp", parameters, 0));
  const { hp = maxHp, ap = special, mind = 10, xp = 0, wounded = 0 } = spec;
  const { level = 1, cures = "", quantity = 1 } = spec.remedy ?? {};
  const attacks = Object.entries(STARTING_LEVELS).map(([skill, start]) => ({
    ...initialsOf(ATTACK_FIELDS),
    id: skill,
    name: skill,
    img: "",
    skill,
    level: start,
    elements: [],
    ...spec.attacks?.[skill],
  })) as (Attack & { level: number })[];
  return {
    id,
    uuid: id,
    name: id,
    img: "",
    pc,
    hidden: spec.hidden ?? false,
    statBlock: {
      maxHp,
      parameters,
      attacks,
      actions: 1,
      affinities: [],
      slots: maximumParts("slots", parameters, 0),
      skills: Object.entries(SKILLS).map(([skill, parameter]) => ({ id: skill, parameter, bonus: 0 })),
      remedies: [{ ...initialsOf(REMEDY_FIELDS), id: "remedy", name: "remedy", img: "", level, cures }],
      ...spec.statBlock,
    },
    pools: { hp, ap, mind, xp, wounded },
    statuses: Object.fromEntries((spec.statuses ?? []).map((status) => [status, true])),
    carried: { modifiers: [], timers: [] },
    stock: { remedy: quantity },
    levels: Object.fromEntries(attacks.map((attack) => [attack.id, attack.level])),
    combatant: { ...state.newCombatant(pc ? "party" : "foes", spec.rank ?? "front"), ...spec.combatant },
  };
}

/** An adventurer in the party, with 3 in every parameter. Its id is also its name and uuid. */
export const hero = (id: string, spec: Spec = {}) => fighter(id, true, spec);
export const monster = (id: string, spec: Spec = {}) => fighter(id, false, spec);

type Options = Partial<D6Settings> & { phase?: Phase };

/** By default turn 1 is under way, and fighters of equal speed act as listed. */
export function fightOf(fighters: D6Fighter[], options: Options = {}): D6Fight {
  const { phase = "act", ...settings } = options;
  if (phase === "act") fighters.forEach(({ combatant }, place) => (combatant.tie ??= place));
  const encounter = { ...state.newEncounter(), phase, round: Number(phase === "act") };
  return { game: "d6", fighters, encounter, settings: { ...D6_DEFAULTS, ...settings }, log: [] };
}

/** `"2 d3:1"` is a d6 that shows 2, then a d3 that shows 1. */
export const diceOf = (script: string) =>
  (script.match(/\S+/g) ?? []).map((die) => (die.includes(":") ? die.slice(1) : `6:${die}`).split(":").map(Number)) as [
    number,
    number,
  ][];

export const why = (fight: D6Fight, input: object) => refusal(d6, fight, actionOf(d6, input));

/** Plays an allowed action with exactly these dice. Whoever has no entry in `answers` takes it. Gives the prompts. */
export function act(fight: D6Fight, input: object, script = "", answers: Record<string, string> = {}): Prompt[] {
  const reason = why(fight, input);
  if (reason) throw new Error(`Refused: ${reason.key}`);
  const dice = new ScriptedDice(diceOf(script));
  const asked: Prompt[] = [];
  fight.log.length = 0;
  play(perform(d6, fight, actionOf(d6, input)), dice.roll, (prompt) => {
    asked.push(prompt);
    const index = prompt.options.findIndex(({ id }) => id === (answers[prompt.who] ?? "take"));
    if (index < 0) throw new Error(`${prompt.who} is not offered ${answers[prompt.who]}.`);
    return index;
  });
  dice.assertSpent();
  return asked;
}

export const attack = (by: string, target: string, item = "weapon", rest: object = {}) => ({
  type: "attack",
  fighter: by,
  item,
  targets: [target],
  ...rest,
});

export const hpOf = (fight: D6Fight, id: string) => getFighter(fight, id).pools.hp;
export const orderOf = (fight: D6Fight) => d6.order(fight).flat();
export const upOf = (fight: D6Fight) => d6.current(fight)[0];
export const linesOf = <T extends Line["type"]>(fight: D6Fight, type: T) =>
  fight.log.filter((line): line is Extract<Line, { type: T }> => line.type === type);
export const notesOf = (fight: D6Fight) => linesOf(fight, "note").map(({ key }) => key);

/** The hero `a`, who is up, against the monster `m`, with `a` and `m` to hand. */
export function duel(heroSpec: Spec = {}, monsterSpec: Spec = {}, options: Options = {}) {
  const [a, m] = [hero("a", heroSpec), monster("m", { speed: 2, ...monsterSpec })];
  return { fight: fightOf([a, m], options), a, m };
}

/** The same, but the monster is up. */
export const ambush = (heroSpec: Spec = {}, monsterSpec: Spec = {}, options: Options = {}) =>
  duel(heroSpec, { speed: 9, ...monsterSpec }, options);
