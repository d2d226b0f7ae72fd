// What a fighter in a rehearsal does besides dealing damage: healing talents, buffs, conditions and summons.
import { type ConditionEffect, isKnownStatus } from "./conditions";
import type { Fight, Fighter } from "./fight";
import { triggerHarms, triggersHarm, triggersOnUse } from "./intent";
import { heldIn, isCounter, poolNamed } from "./pools";
import type { StatusId } from "./statuses";
import { hpOf, ratedOnce } from "./tactic";
import { newTrigger, type Trigger } from "./trigger-fields";
import { isBearersOwn } from "./triggers/doings";

/** An item that is worth using for something other than its damage. */
export interface Ploy {
  item: string;
  /** The item's, which the modifiers that it gives are known by. */
  name: string;
  aim: "self" | "allies" | "enemies";
  effects: Trigger[];
  /** It never runs out. */
  isFree: boolean;
}

/** They matter only on one terrain, and are seen to before the fight. */
const PREPARATIONS: readonly (StatusId | "")[] = ["waterBreathing", "pressureEase", "blizzardGear"];

const isEffect = ({ does, status }: Trigger): boolean =>
  does === "condition" ? !PREPARATIONS.includes(status) : does !== "damage" && does !== "drain" && does !== "say";

interface Usable extends Pick<Ploy, "name" | "isFree"> {
  id: string;
  /** For one that cannot be aimed wherever its effects would be of use. */
  aim?: Ploy["aim"];
  /** What it gives or removes by itself, besides its triggers. */
  condition?: ConditionEffect;
}

/** Empty if the item does nothing but damage. */
export function ployOf(user: Fighter, { id, name, isFree, aim, condition }: Usable): Ploy[] {
  const { status = "", removes = false, rounds = 0 } = condition ?? {};
  const own = status ? [newTrigger({ does: "condition", status, removes, rounds })] : [];
  const effects = [...own, ...triggersOnUse(user, id)].filter(isEffect);
  if (effects.length === 0) return [];
  const harms = triggersHarm(user, id) || own.some((each) => triggerHarms(user, each));
  return [{ item: id, name, isFree, effects, aim: aim ?? (harms ? "enemies" : "allies") }];
}

/** What ploys need to know of a game. */
interface PloyRules<F extends Fighter, P extends Ploy> {
  ploysOf(fighter: F): P[];
  isDown(fighter: F): boolean;
  needsCare(fighter: F): boolean;
}

/** One fighter's side of things, as it weighs a ploy. */
interface Scene<F extends Fighter> {
  fight: Fight<F>;
  user: F;
  ploy: Ploy;
  /** Those who stand, the best to aim at first. */
  allies: readonly F[];
  enemies: readonly F[];
}

function recipientsOf<F extends Fighter>(scene: Scene<F>, effect: Trigger, target: F): readonly F[] {
  if (isBearersOwn(effect) || effect.who === "self") return [scene.user];
  return effect.who === "target" ? [target] : scene[effect.who];
}

function holds({ statuses, combatant }: Fighter, { name }: Ploy, { does, status, scope }: Trigger): boolean {
  if (does === "condition") return status !== "" && Boolean(statuses[status]);
  return combatant.modifiers.some((each) => each.name === name && each.scope === scope);
}

/** A buff is given once, and not again while it holds on anyone to whom it could go. */
function wouldStrengthen<F extends Fighter>(scene: Scene<F>, effect: Trigger, recipient: F): boolean {
  const { user, ploy, allies } = scene;
  // It would be over before its user could act again.
  if (effect.rounds === 1 && recipient === user) return false;
  const isUsersAlone = effect.who === "self" || (effect.who === "target" && ploy.aim === "self");
  return !(isUsersAlone ? [user] : allies).some((each) => holds(each, ploy, effect));
}

function wouldChangePool(recipient: Fighter, effect: Trigger, harms: boolean): boolean {
  const pool = poolNamed(recipient, effect.pool);
  if (!pool || pool === "hp" || pool === "money") return false;
  const [held, limit] = [heldIn(recipient, pool), recipient.statBlock.limits?.[pool]];
  if (harms) return held > 0;
  return isCounter(pool) ? held < (limit ?? Infinity) : held * 2 < (limit ?? 0);
}

/** Nobody calls for more while some of those who were called still stand. */
function wouldBringMonster<F extends Fighter>({ fight, user, allies }: Scene<F>, { does, monster }: Trigger): boolean {
  if (!fight.bestiary?.[monster]) return false;
  if (does === "transform") return !user.shape?.forms.includes(monster);
  return !fight.encounter.summoned.some(({ id, uuid }) => uuid === monster && allies.some((each) => each.id === id));
}

/** Whether an effect other than healing would do the user's side any good on this recipient. */
function isOfUse<F extends Fighter>(scene: Scene<F>, effect: Trigger, recipient: F): boolean {
  const { user, ploy } = scene;
  const { does, status, removes, direction } = effect;
  if (does === "summon" || does === "transform") return wouldBringMonster(scene, effect);
  const harms = triggerHarms(user, effect);
  if (harms === (recipient.combatant.side === user.combatant.side)) return false;
  if (does === "pool") return wouldChangePool(recipient, effect, harms);
  if (does === "move") return (recipient.combatant.rank === "front") === (direction === "back");
  if (does === "condition" && (status === "" || !isKnownStatus(user, status))) return false;
  if (does === "condition" && removes) return holds(recipient, ploy, effect);
  return harms ? !holds(recipient, ploy, effect) : wouldStrengthen(scene, effect, recipient);
}

const isFront = ({ combatant }: Fighter): number => Number(combatant.rank === "front");

/** Gives the action that uses the ploy on the first of the targets that the rules allow, if there is one. */
type Attempt<F, P, A> = (ploy: P, targets: readonly F[]) => A | undefined;

/** `enemies` are in the order in which the user would attack them. */
type Chooser<F extends Fighter, P> = <A>(
  fight: Fight<F>,
  user: F,
  options: { enemies: readonly F[]; canAttack: boolean },
  attempt: Attempt<F, P, A>,
) => A | undefined;

/** Healing comes first. One who can attack does so between two ploys, or a free one could take all of its turns. */
export function ployChooser<F extends Fighter, P extends Ploy>(
  fighters: readonly F[],
  game: PloyRules<F, P>,
): Chooser<F, P> {
  const ploysOf = ratedOnce(fighters, (fighter) => game.ploysOf(fighter));
  // Each fight is played on copies of its own, so nothing is remembered from one to the next.
  const dueToAttack = new WeakSet<F>();

  function targetsFor(scene: Scene<F>, isHealing: boolean, friends: readonly F[]): readonly F[] {
    const { user, ploy, allies, enemies } = scene;
    const candidates = { self: [user], allies: isHealing ? friends : allies, enemies }[ploy.aim];
    const effects = ploy.effects.filter(({ does }) => (does === "heal") === isHealing);
    const gains = (effect: Trigger, each: F): boolean =>
      isHealing ? friends.includes(each) && game.needsCare(each) : isOfUse(scene, effect, each);
    return candidates.filter((target) =>
      effects.some((effect) => recipientsOf(scene, effect, target).some((each) => gains(effect, each))),
    );
  }

  return (fight, user, { enemies, canAttack }, attempt) => {
    const ploys = ploysOf(user);
    if (ploys.length === 0) return undefined;
    const mustAttack = dueToAttack.delete(user) && canAttack;
    const friends = fight.fighters.filter(({ combatant }) => combatant.side === user.combatant.side);
    friends.sort((a, b) => hpOf(a) - hpOf(b));
    // A buff is worth most on the sturdiest of those in front.
    const allies = friends
      .filter((each) => !game.isDown(each))
      .sort((a, b) => isFront(b) - isFront(a) || hpOf(b) - hpOf(a));
    for (const isHealing of [true, false]) {
      for (const ploy of ploys) {
        if (mustAttack && (ploy.isFree || !isHealing)) continue;
        const action = attempt(ploy, targetsFor({ fight, user, ploy, allies, enemies }, isHealing, friends));
        if (action === undefined) continue;
        dueToAttack.add(user);
        return action;
      }
    }
    return undefined;
  };
}
