import * as v from "valibot";
import { initialsOf } from "../../src/rules/common/fields";
import { getFighter, otherSide, present, RANKS, type Side } from "../../src/rules/common/fight";
import type { Throw } from "../../src/rules/common/lines";
import { flag } from "../../src/rules/common/schemas";
import { d100 } from "../../src/rules/d100";
import { type Act, IDLE_PLAN, MOVES } from "../../src/rules/d100/actions";
import { STATS } from "../../src/rules/d100/character";
import { scoreOf } from "../../src/rules/d100/checks";
import { openingOf } from "../../src/rules/d100/group";
import {
  ARMOUR_FIELDS,
  SCHOOLS,
  type Spell,
  SPELL_FIELDS,
  WEAPON_FIELDS,
  WEAPON_KINDS,
} from "../../src/rules/d100/items";
import { d100Odds } from "../../src/rules/d100/odds";
import { declaringOrder } from "../../src/rules/d100/order";
import { moveDistance } from "../../src/rules/d100/ranks";
import { D100_DEFAULTS } from "../../src/rules/d100/settings";
import * as state from "../../src/rules/d100/state";
import type { D100Fight, D100Fighter } from "../../src/rules/d100/state";
import { D100_STATUSES } from "../../src/rules/d100/statuses";
import { act, allowed, type ScriptedDice } from "./dice";
import { figures, identity, named, number, whole } from "./format";

const fighterSchema = v.object({
  ...named,
  ...v.entriesFromList([...STATS, "warrior", "thief", "magic", "resistance", "evasion", "defence"], number(0)),
  ...v.entriesFromList(["overLimit", "retreat", "engaged", "delay"], flag),
  maxHp: number(10),
  hp: v.optional(whole),
  rank: v.optional(v.picklist(RANKS), "front"),
  move: v.optional(v.picklist(MOVES), "still"),
  conditions: v.optional(v.array(v.picklist([...D100_STATUSES, "justFell"])), []),
});

const caseSchema = v.object({
  act: v.picklist(["attack", "exchange", "spell", "move", "order", "odds"]),
  actor: v.optional(fighterSchema, {}),
  target: v.optional(fighterSchema, {}),
  fighters: v.optional(v.array(fighterSchema), []),
  reversed: flag,
  willing: flag,
  weapon: v.optional(
    v.object({
      kind: v.optional(v.picklist(WEAPON_KINDS), "melee"),
      hit: number(0),
      power: number(0),
      weight: v.optional(v.nullable(whole), null),
      critical: v.optional(v.nullable(whole), 10),
      cap: v.optional(v.nullable(whole), null),
      aquatic: flag,
    }),
    {},
  ),
  spell: v.optional(
    v.object({
      school: v.optional(v.picklist(SCHOOLS), "holy"),
      range: v.optional(v.picklist(["far", "touch"]), "far"),
      area: flag,
    }),
    {},
  ),
});

type Case = v.InferOutput<typeof caseSchema>;
type Spec = v.InferOutput<typeof fighterSchema>;

const ROUND = 1;
const GEAR = { id: "gear", name: "", img: "", range: Infinity };
const INERT_SPELL: Spell = { ...initialsOf(SPELL_FIELDS), ...GEAR, cost: 0, digits: 0, effect: "none" };

function build(id: string, side: Side, spec: Spec, { weapon, spell }: Case): D100Fighter {
  const { strength, dexterity, agility, knowledge, experience, warrior, thief, overLimit, maxHp, conditions } = spec;
  const { evasion, defence, magic, resistance, move, delay } = spec;
  return {
    ...identity(id, spec.name, side),
    statBlock: {
      maxHp,
      warrior,
      thief,
      overLimit,
      actions: 1,
      schools: { holy: 0, spirit: 0, ancient: 0 },
      skills: [],
      fixed: { hit: null, evasion: null },
      stats: { strength, dexterity, agility, knowledge, experience },
      bonus: { hit: 0, evasion: 0, power: 0, defence: 0, magic, resistance },
      armour: [{ ...initialsOf(ARMOUR_FIELDS), name: "", evasion, defence }],
      weapons: [{ ...initialsOf(WEAPON_FIELDS), ...GEAR, ...weapon }],
      spells: [{ ...INERT_SPELL, school: spell.school, area: spell.area, reach: spell.range }],
    },
    pools: { hp: spec.hp ?? maxHp, mp: 0, sp: 0 },
    statuses: Object.fromEntries(conditions.map((status) => [status, true])),
    stock: {},
    levels: {},
    combatant: {
      ...state.newCombatant(side, spec.rank),
      plan: { ...IDLE_PLAN, move, delay },
      delayed: delay,
      retreat: spec.retreat ? (spec.engaged ? "engaged" : "free") : null,
      engaged: spec.engaged ? ["someone"] : [],
      fellIn: conditions.includes("justFell") ? ROUND : ROUND - 1,
    },
  };
}

function encounter(fighters: D100Fighter[]): D100Fight {
  const encounter = { ...state.newEncounter(), phase: "act" as const, round: ROUND };
  return { game: "d100", fighters, encounter, settings: D100_DEFAULTS, log: [] };
}

/** `up` are those who act first, together. Each has declared `activity` on the other fighter. */
function duel(given: Case, activity: "attack" | "spell", up: string[]): D100Fight {
  const side = given.reversed ? "foes" : "party";
  const fight = encounter([
    build("actor", side, given.actor, given),
    build("target", otherSide(side), given.target, given),
  ]);
  for (const { id, combatant } of up.map((each) => getFighter(fight, each))) {
    const targets = [id === "actor" ? "target" : "actor"];
    combatant.plan = { ...IDLE_PLAN, ...combatant.plan, activity, item: GEAR.id, targets };
  }
  fight.encounter.group = up.map((id) => openingOf(getFighter(fight, id)));
  return fight;
}

const declared = (fight: D100Fight, id: string): Act => ({
  type: "act",
  fighter: id,
  ruled: null,
  ...present(getFighter(fight, id).combatant.plan),
});

function carryOut(fight: D100Fight, id: string, dice: ScriptedDice, extra: Partial<Act> = {}): void {
  act(d100, fight, { ...declared(fight, id), ...extra }, dice);
}

function health(fight: D100Fight, id: string): object {
  const fighter = getFighter(fight, id);
  const fallen = fighter.statuses.dead ? "dead" : "unconscious";
  return { hp: fighter.pools.hp, state: state.isConscious(fighter) ? "up" : fallen };
}

const totalOf = (roll: Throw | undefined): number | null => (roll ? scoreOf(roll).total : null);

/** The fight of a case, and the attack that its actor is about to make. */
export function declaredAttack(input: unknown): { fight: D100Fight; action: Act } {
  const fight = duel(v.parse(caseSchema, input), "attack", ["actor"]);
  return { fight, action: allowed(d100, fight, declared(fight, "actor")) as Act };
}

const ACTS: Record<Case["act"], (given: Case, dice: ScriptedDice) => object> = {
  attack(given, dice) {
    const fight = duel(given, "attack", ["actor"]);
    carryOut(fight, "actor", dice);
    const roll = fight.log.find((line) => line.type === "roll");
    const damage = fight.log.find((line) => line.type === "dealt")?.total ?? 0;
    const totals = { hitTotal: totalOf(roll?.first), evadeTotal: totalOf(roll?.second) };
    return { hit: roll?.success, ...totals, damage, ...health(fight, "target") };
  },
  odds(given) {
    const { fight, action } = declaredAttack(given);
    return figures(present(d100Odds(fight, action)));
  },
  exchange(given, dice) {
    const fight = duel(given, "attack", ["actor", "target"]);
    // A forbidden answer refuses the exchange before the first blow has rolled anything.
    allowed(d100, fight, declared(fight, "target"));
    carryOut(fight, "actor", dice);
    carryOut(fight, "target", dice);
    return { actor: health(fight, "actor"), target: health(fight, "target") };
  },
  spell(given, dice) {
    const fight = duel(given, "spell", ["actor"]);
    // Only an ally can be willing, and a touch spell's target stands beside the caster.
    const [caster, target] = [getFighter(fight, "actor").combatant, getFighter(fight, "target").combatant];
    if (given.willing) target.side = caster.side;
    if (given.spell.range === "touch") target.rank = caster.rank;
    carryOut(fight, "actor", dice, { willing: given.willing });
    return { success: fight.log.find((line) => line.type === "roll")?.success };
  },
  move: ({ actor }) => Object.fromEntries(MOVES.map((move) => [move, moveDistance(actor.agility, move)])),
  order(given) {
    const fight = encounter(given.fighters.map((spec, i) => build(`fighter${i}`, spec.side, spec, given)));
    const groups = d100.order(fight).map((group) => group.map((id) => getFighter(fight, id).name).sort());
    return { groups, declaresFirst: declaringOrder(fight)[0] };
  },
};

export function replayD100(input: unknown, dice: ScriptedDice): object {
  const given = v.parse(caseSchema, input);
  return ACTS[given.act](given, dice);
}
