// A22, A23: casting a spell on one target or an area.
import { spendCarried } from "../../common/carried";
import { setPool, title } from "../../common/effects";
import { elementsIn } from "../../common/elements";
import { isRunning, type Modifier, present, type Scope } from "../../common/fight";
import type { AmountLine, Throw } from "../../common/lines";
import { addModifiers, addPart, type Part, sum } from "../../common/parts";
import type { Option, Rule } from "../../common/questions";
import type { Reason } from "../../common/rule-set";
import { stillAlive } from "../../common/struck";
import { afterHurting, afterUse } from "../../common/triggers/occasions";
import type { Act, Plan } from "../actions";
import { askDefenders, contest, earnSp, opposedThrow } from "../checks";
import { chainTotal, damageTaken, rollChain } from "../damage";
import { isAutoFailure } from "../dice";
import { afflict, checkSurvival, heal, raise, wound } from "../falling";
import { asItStood, wasDead } from "../group";
import type { Spell } from "../items";
import { afterMove, spellTargets, whyNoTouch, whyOutOfRange } from "../ranks";
import { whyNoMagic, whyNoSight } from "../situation";
import { type D100Fight, type D100Fighter, isConscious, raisesDead, spellOf } from "../state";
import { gearParts, magicParts } from "../totals";
import { D100_TRIGGERS } from "../triggers";
import type { Activity } from "./activity";

const DEFENCES: Option[] = [
  { id: "roll", label: "resistance" },
  { id: "accept", label: "accept" },
];

/** A22: allies welcome what does no damage, and everyone welcomes healing. */
export const isHostile = (caster: D100Fighter, { effect }: Spell, target: D100Fighter): boolean =>
  effect === "damage" || (effect === "none" && target.combatant.side !== caster.combatant.side);

/** A22. Unless told otherwise, a target resists what is hostile. */
export function resists(fight: D100Fight, caster: D100Fighter, spell: Spell, act: Act, target: D100Fighter): boolean {
  if (!isConscious(asItStood(fight, target))) return false;
  return act.willing === null ? isHostile(caster, spell, target) : !act.willing;
}

interface Casting {
  magic: Part[];
  targets: D100Fighter[];
  resisters: D100Fighter[];
}

/** A22: one casting roll, and a resistance roll for each target. Gives those whom it takes in full, or null if it fails. */
export function* overcome(
  fight: D100Fight,
  caster: D100Fighter,
  { magic, targets, resisters }: Casting,
  once: readonly Modifier[],
): Rule<D100Fighter[] | null> {
  spendCarried(caster, "magic");
  const casting = yield* opposedThrow("magic", caster, magic);
  const answers = yield* askDefenders(fight, "resistance", resisters, DEFENCES);
  const resisting = new Set(resisters);
  const taken: D100Fighter[] = [];
  for (const target of targets) {
    let resistance: Throw | undefined;
    if (resisting.has(target) && answers.get(target.id) !== "accept") {
      const parts = gearParts(fight, asItStood(fight, target), "resistance", once);
      spendCarried(target, "resistance");
      resistance = yield* opposedThrow("resistance", target, parts, casting);
    }
    const loss = isAutoFailure(casting.face) ? "failure" : "resisted";
    if (contest(fight, casting, target, resistance, ["success", loss])) taken.push(target);
  }
  earnSp(fight, caster, casting);
  return isAutoFailure(casting.face) ? null : taken;
}

/** A23: half is rounded up. */
export const halved = (total: number): number => Math.ceil(total / 2);

/** A23: what is added to a spell's dice. */
export function spellParts(caster: D100Fighter, bonus: number, scope: Scope, once: readonly Modifier[]): Part[] {
  const parts: Part[] = [];
  addPart(parts, "spellBonus", bonus);
  return addModifiers(parts, caster, scope, once);
}

/** A23: the amount for one target. */
function amountFor(spell: Spell, { pips, parts, total }: AmountLine, resisted: boolean): Part[] {
  const amount: Part[] = [{ label: "raw", value: total }];
  if (!resisted) return amount;
  const uncritical = pips.filter((pip) => pip.role === "base");
  const left = spell.resisted === "half" ? halved(total) : chainTotal(uncritical, parts);
  addPart(amount, "resisted", left - total);
  return amount;
}

/** Gives the damage that each has been dealt. */
function* applyAmount(
  fight: D100Fight,
  caster: D100Fighter,
  spell: Spell,
  act: Act,
  reached: D100Fighter[],
  taken: D100Fighter[],
): Rule<Map<D100Fighter, number>> {
  const dealt = new Map<D100Fighter, number>();
  if (spell.effect === "none" || reached.length === 0) return dealt;
  const parts = spellParts(caster, spell.bonus, spell.effect, act.modifiers);
  const rolled = yield* rollChain(fight, caster, spell.effect, spell, parts);
  const elements = elementsIn(spell.elements);
  const inFull = new Set(taken);
  const fallen: D100Fighter[] = [];
  for (const target of reached) {
    const amount = amountFor(spell, rolled, !inFull.has(target));
    if (spell.effect === "healing") heal(fight, target, act.ruled ?? sum(amount));
    else {
      const { modifiers, ruled } = act;
      const damage = yield* damageTaken(fight, target, amount, { armour: spell.armour, elements, modifiers, ruled });
      dealt.set(target, damage);
      if (wound(fight, target, damage)) fallen.push(target);
    }
  }
  yield* checkSurvival(fight, fallen, act.modifiers);
  return dealt;
}

function* cast(fight: D100Fight, caster: D100Fighter, act: Act): Rule {
  const spell = present(spellOf(caster, act.item));
  const aimedAt = spellTargets(fight, spell, act);
  const whom = aimedAt.map(({ id }) => id);
  title(fight, "spell", { who: caster.id, whom, name: spell.name, img: spell.img, item: spell.id });
  setPool(fight, caster, "mp", Math.max(0, caster.pools.mp - spell.cost));
  const targets = stillAlive(fight, aimedAt, (each) => wasDead(fight, each) && !raisesDead(spell));
  const magic = magicParts(fight, asItStood(fight, caster), spell.school, act.modifiers);
  const resisters = targets.filter((target) => resists(fight, caster, spell, act, target));
  const taken = yield* overcome(fight, caster, { magic, targets, resisters }, act.modifiers);
  if (!taken) return;
  if (raisesDead(spell)) for (const target of taken) raise(fight, target);
  const dealt = yield* applyAmount(fight, caster, spell, act, spell.resisted === "negate" ? taken : targets, taken);
  for (const target of taken) afflict(fight, target, spell);
  const use = { user: caster, item: spell.id, targets: taken, dealt, isAttack: spell.effect === "damage" };
  if (taken.length > 0) yield* afterUse(D100_TRIGGERS, fight, use);
  else yield* afterHurting(D100_TRIGGERS, fight, caster, dealt);
}

/** A13, A22, A23, A26: a caster stands still and has the MP, and only the GM leaves targets out. */
function whyNoSpell(fight: D100Fight, caster: D100Fighter, plan: Plan): Reason | null {
  const spell = present(spellOf(caster, plan.item));
  if (plan.move !== "still") return { key: "spellOnTheMove", rule: "A22" };
  if (caster.pools.mp < spell.cost) return { key: "noMp", rule: "A23" };
  return whyNoMagic(fight, caster, spell) ?? (plan.spared.length > 0 ? { key: "gmSpares", rule: "A13" } : null);
}

/** A13, A22, A23, A26: sight and reach, judged from where the move ends. */
function whySpellFallsShort(fight: D100Fight, unmoved: D100Fighter, plan: Plan, target: D100Fighter): Reason | null {
  const caster = afterMove(fight, unmoved, plan);
  const spell = present(spellOf(caster, plan.item));
  const unseen = whyNoSight(fight, caster, spell, target);
  if (unseen) return unseen;
  if (target.id === caster.id) return null;
  if (spell.reach === "self") return { key: "selfOnly", rule: "A23" };
  if (target.statuses.dead && !spell.area && !raisesDead(spell)) return { key: "targetDead", who: target.id };
  if (plan.willing && target.combatant.side !== caster.combatant.side) return { key: "enemyResists", rule: "A22" };
  if (!isRunning(fight)) return null;
  if (spell.reach === "far") return whyOutOfRange(fight, caster, target, spell.range);
  return whyNoTouch(fight, caster, target);
}

export const spellActivity: Activity = {
  targeting: {
    allowsSelf: true,
    allowsSeveral: (caster, { item }) => Boolean(spellOf(caster, item)?.area),
    outOfReach: whySpellFallsShort,
    mayRetarget: (_fight, _caster, _plan, declared) => declared.combatant.retreat !== null,
  },
  impossible: (caster, { item }) => (spellOf(caster, item) ? null : { key: "itemGone" }),
  forbidden: whyNoSpell,
  afterPaying(caster, { item }) {
    const mp = caster.pools.mp - (spellOf(caster, item)?.cost ?? 0);
    return { ...caster, pools: { ...caster.pools, mp } };
  },
  perform: cast,
};
