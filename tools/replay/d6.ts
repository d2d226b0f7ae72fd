import * as v from "valibot";
import { initialsOf } from "../../src/rules/common/fields";
import { getFighter, MAX_DICE, otherSide, type Phase, type Side } from "../../src/rules/common/fight";
import { newMemo } from "../../src/rules/common/odds";
import { sum } from "../../src/rules/common/parts";
import { flag } from "../../src/rules/common/schemas";
import { d6 } from "../../src/rules/d6";
import type { ActionOf, D6Input } from "../../src/rules/d6/actions";
import { SKILL_IDS } from "../../src/rules/d6/actor-fields";
import {
  ATTACK_SKILLS,
  maximumParts,
  PARAMETERS,
  SKILLS,
  STARTING_LEVELS,
  UNARMED,
} from "../../src/rules/d6/character";
import { MAX_LEVEL } from "../../src/rules/d6/dice";
import { type Attack, ATTACK_FIELDS, RANGES, REMEDY_FIELDS } from "../../src/rules/d6/items";
import { d6Odds } from "../../src/rules/d6/odds";
import { D6_DEFAULTS } from "../../src/rules/d6/settings";
import * as state from "../../src/rules/d6/state";
import type { D6Fight, D6Fighter } from "../../src/rules/d6/state";
import { act, allowed, type ScriptedDice } from "./dice";
import { figures, identity, named, number, whole } from "./format";

const level = v.pipe(whole, v.minValue(1), v.maxValue(MAX_LEVEL));

const fighterSchema = v.object({
  ...named,
  ...v.entriesFromList(PARAMETERS, number(3)),
  hp: v.optional(whole),
  ap: v.optional(whole),
  mind: number(10),
  rank: v.optional(v.picklist(state.D6_RANKS), "front"),
  acted: flag,
  wait: flag,
  affinity: v.optional(v.record(v.string(), v.number()), {}),
});

const caseSchema = v.object({
  act: v.picklist(["attack", "heal", "firstAid", "order", "odds"]),
  actor: v.optional(fighterSchema, {}),
  target: v.optional(fighterSchema, {}),
  fighters: v.optional(v.array(fighterSchema), []),
  reversed: flag,
  reaction: v.optional(v.picklist(["none", "dodge", "defend"]), "none"),
  level: v.optional(level, 1),
  attack: v.optional(
    v.object({
      skill: v.optional(v.picklist(ATTACK_SKILLS), "weapon"),
      level: v.optional(level),
      bonusDice: v.optional(v.pipe(whole, v.minValue(0), v.maxValue(MAX_DICE)), 1),
      critical: number(6),
      range: v.optional(v.picklist(RANGES), "melee"),
      element: v.nullish(v.string()),
      combine: v.nullish(v.picklist(UNARMED), null),
    }),
    {},
  ),
});

type Case = v.InferOutput<typeof caseSchema>;
type Spec = v.InferOutput<typeof fighterSchema>;

const PLAIN: Attack = { ...initialsOf(ATTACK_FIELDS), id: "attack", name: "", img: "", elements: [] };

function build(id: string, side: Side, spec: Spec, given: Case): D6Fighter {
  const { power, speed, stamina, intellect, special } = spec;
  const parameters = { power, speed, stamina, intellect, special };
  const maxHp = sum(maximumParts("hp", parameters, 0));
  const { skill, bonusDice, critical, range, element } = given.attack;
  const unarmed = UNARMED.map((each) => ({ ...PLAIN, id: each, skill: each }));
  return {
    ...identity(id, spec.name, side),
    statBlock: {
      maxHp,
      parameters,
      actions: 1,
      slots: [],
      skills: SKILL_IDS.map((key) => ({ id: key, parameter: SKILLS[key], bonus: 0 })),
      attacks: [{ ...PLAIN, skill, bonusDice, critical, range, elements: element ? [element] : [] }, ...unarmed],
      remedies: [{ ...initialsOf(REMEDY_FIELDS), id: "remedy", name: "", img: "", level: given.level }],
      affinities: Object.entries(spec.affinity).map(([tag, multiplier]) => ({ element: tag, multiplier })),
    },
    pools: {
      hp: spec.hp ?? maxHp,
      ap: spec.ap ?? sum(maximumParts("ap", parameters, 0)),
      mind: spec.mind,
      xp: 0,
      wounded: 1,
    },
    statuses: {},
    stock: { remedy: 1 },
    levels: { ...STARTING_LEVELS, attack: given.attack.level ?? STARTING_LEVELS[skill] },
    combatant: { ...state.newCombatant(side, spec.rank), spent: Number(spec.acted) },
  };
}

function encounter(phase: Phase, fighters: D6Fighter[]): D6Fight {
  return { game: "d6", fighters, encounter: { ...state.newEncounter(), phase }, settings: D6_DEFAULTS, log: [] };
}

/** The actor is up first. */
function pair(given: Case, phase: Phase, allied: boolean): [D6Fight, D6Fighter, D6Fighter] {
  const side = given.reversed ? "foes" : "party";
  const actor = build("actor", side, given.actor, given);
  const target = build("target", allied ? side : otherSide(side), given.target, given);
  actor.combatant.pace = Number.MAX_SAFE_INTEGER;
  return [encounter(phase, [actor, target]), actor, target];
}

const attackOf = ({ attack }: Case): D6Input => ({
  type: "attack",
  fighter: "actor",
  item: "attack",
  targets: ["target"],
  combine: attack.combine,
});

const ACTS: Record<Case["act"], (given: Case, dice: ScriptedDice) => object> = {
  attack(given, dice) {
    const [fight, actor, target] = pair(given, "act", false);
    act(d6, fight, attackOf(given), dice, given.reaction);
    const dealt = fight.log.find((line) => line.type === "dealt");
    return {
      hit: dealt !== undefined,
      damage: dealt?.total ?? 0,
      hp: target.pools.hp,
      state: state.whyUnable({ ...target, statuses: {} })?.key ?? "up",
      stun: target.combatant.stun,
      targetActed: state.actionsLeft(target) === 0,
      ap: actor.pools.ap,
      mind: actor.pools.mind,
      rank: actor.combatant.rank,
    };
  },
  odds(given) {
    const [fight] = pair(given, "act", false);
    const action = allowed(d6, fight, attackOf(given)) as ActionOf<"attack">;
    return figures(d6Odds(fight, action, newMemo(), given.reaction));
  },
  heal(given, dice) {
    const [fight, actor] = pair(given, "act", false);
    act(d6, fight, { type: "use", fighter: "actor", item: "remedy", targets: ["actor"] }, dice);
    return { hp: actor.pools.hp };
  },
  firstAid(given, dice) {
    const [fight, , target] = pair(given, "over", true);
    act(d6, fight, { type: "firstAid", fighter: "actor", targets: ["target"] }, dice);
    return { hp: target.pools.hp };
  },
  order(given, dice) {
    const fight = encounter(
      "setup",
      given.fighters.map((spec, i) => build(`fighter${i}`, spec.side, spec, given)),
    );
    act(d6, fight, { type: "start" }, dice);
    // They wait when their turn comes; the case asks only for the order that results.
    given.fighters.forEach(
      (spec, i) => spec.wait && act(d6, fight, { type: "wait", fighter: `fighter${i}`, force: true }, dice),
    );
    return { order: d6.order(fight).map(([id]) => getFighter(fight, id).name) };
  },
};

export function replayD6(input: unknown, dice: ScriptedDice): object {
  const given = v.parse(caseSchema, input);
  return ACTS[given.act](given, dice);
}
