// C3: what each kind of trigger does.
import { parseAmount, type Purpose, rollWritten } from "../amounts";
import { isKnownStatus } from "../conditions";
import { note, setPool } from "../effects";
import { elementsIn } from "../elements";
import { type Fight, type Fighter, isRunning, type Side } from "../fight";
import { setForms } from "../forms";
import { triggerHarms } from "../intent";
import type { NoteLine } from "../lines";
import { addToPool, heldIn, poolNamed } from "../pools";
import type { Rule } from "../questions";
import { summon } from "../summons";
import type { Carrier, Trigger } from "../trigger-fields";
import type { TriggerRules } from "./game";

/** One trigger as it fires. */
export interface Firing {
  game: TriggerRules;
  fight: Fight;
  bearer: Fighter;
  /** That of those whom it summons. */
  side: Side;
  carrier: Carrier;
  trigger: Trigger;
  /** Those whom its `who` names. */
  targets: readonly Fighter[];
  /** The damage that `drain` takes its share of. */
  dealt: number;
}

/** What is wrong with the trigger of a monster, or of a trap, which has no id, is for the GM to hear. */
function skip({ fight, bearer, carrier }: Firing, key: NoteLine["key"], what = ""): void {
  note(fight, key, { data: { name: carrier.name, what }, gmOnly: !bearer.pc || !carrier.id });
}

/** Null if the amount cannot be read. `usual` stands in for a blank. */
function* rolled(firing: Firing, purpose: Purpose, usual = ""): Rule<number | null> {
  const { game, fight, bearer, trigger } = firing;
  const amount = parseAmount(trigger.amount.trim() || usual, game.notation, purpose);
  if (amount) return yield* rollWritten(fight, purpose, bearer.id, amount);
  skip(firing, "skipped.amount", trigger.amount);
  return null;
}

/** Nothing stores modifiers, ranks or newcomers outside an encounter. */
function lacksFight(firing: Firing): boolean {
  const isInFight = isRunning(firing.fight) || firing.fight.encounter.phase === "setup";
  if (!isInFight) skip(firing, "skipped.noFight");
  return !isInFight;
}

function monsterOf(firing: Firing): Fighter | undefined {
  const { monster, monsterName } = firing.trigger;
  const found = firing.fight.bestiary?.[monster];
  if (!found) skip(firing, monster ? "skipped.monster" : "skipped.noMonster", monsterName);
  return found;
}

/** Only what would do harm is resisted. */
function* unresisting({ game, fight, bearer, trigger, targets }: Firing): Rule<Fighter[]> {
  const mayResist = trigger.resist && triggerHarms(bearer, trigger);
  const taken: Fighter[] = [];
  for (const target of targets) {
    const resists = mayResist && !game.isDown(target) && (yield* game.resists(fight, target, trigger.difficulty));
    if (!resists) taken.push(target);
  }
  return taken;
}

function* damage(firing: Firing): Rule<number> {
  const { game, fight, trigger, targets } = firing;
  const amount = yield* rolled(firing, "damage");
  if (amount === null) return 0;
  const blow = { amount, elements: elementsIn(trigger.element), asAttack: trigger.asAttack };
  const dealt = yield* game.damage(fight, targets, blow);
  return targets.reduce((total, { id }) => total + (id === firing.bearer.id ? 0 : (dealt.get(id) ?? 0)), 0);
}

function* heal(firing: Firing): Rule {
  const amount = yield* rolled(firing, "healing");
  if (amount === null) return;
  for (const target of firing.targets) firing.game.heal(firing.fight, target, amount);
}

function* drain(firing: Firing): Rule {
  const share = (yield* rolled(firing, "change", "100")) ?? 0;
  if (share > 0) firing.game.heal(firing.fight, firing.bearer, Math.ceil((firing.dealt * share) / 100));
}

function* changePool(firing: Firing): Rule {
  const { game, fight, trigger, targets } = firing;
  const holders = targets.flatMap((target) => {
    const pool = poolNamed(target, trigger.pool);
    return pool && pool !== "hp" ? { target, pool } : [];
  });
  if (holders.length === 0) return skip(firing, "skipped.pool", trigger.pool);
  const amount = (yield* rolled(firing, "change")) ?? 0;
  for (const { target, pool } of holders) {
    const change = Math.max(amount, -heldIn(target, pool));
    if (change !== 0) addToPool(fight, target, pool, change);
    if (change < 0) game.afterLoss?.(fight, target, pool);
  }
}

/** Given again, a modifier is renewed and not doubled. */
function* modify(firing: Firing): Rule {
  const { fight, bearer, carrier, trigger } = firing;
  const { scope, rounds, element } = trigger;
  if (lacksFight(firing)) return;
  const value = yield* rolled(firing, "change", "0");
  if (value === null) return;
  const { name } = carrier;
  const naming = bearer.hidden || carrier.secret ? { name: "", secretName: name } : { name };
  for (const { id, combatant } of yield* unresisting(firing)) {
    const modifier = { scope, ...naming, value, rounds, ...(element && { element }) };
    const others = combatant.modifiers.filter(
      (each) => (each.secretName ?? each.name) !== name || each.scope !== scope,
    );
    combatant.modifiers = [...others, modifier];
    note(fight, "modified", { who: id, modifier });
  }
}

function* condition(firing: Firing): Rule {
  const { game, fight, bearer, trigger } = firing;
  if (!trigger.status || !isKnownStatus(bearer, trigger.status)) return skip(firing, "skipped.condition");
  for (const target of yield* unresisting(firing)) game.afflict(fight, target, trigger);
}

function move(firing: Firing): void {
  const { game, fight, trigger, targets } = firing;
  if (lacksFight(firing)) return;
  const ranks = game.ranks(fight);
  for (const target of targets) {
    const to = ranks[ranks.indexOf(target.combatant.rank) + (trigger.direction === "back" ? 1 : -1)];
    if (to) game.move(fight, target, to);
  }
}

function* summonMonsters(firing: Firing): Rule {
  const { fight, bearer, side, trigger } = firing;
  if (lacksFight(firing) || !monsterOf(firing)) return;
  summon(fight, bearer, side, trigger.monster, Math.max(0, (yield* rolled(firing, "change", "1")) ?? 0));
}

function transform(firing: Firing): void {
  const { game, fight, bearer, trigger } = firing;
  const monster = lacksFight(firing) ? undefined : monsterOf(firing);
  if (!monster) return;
  const { name: before, shape } = bearer;
  setForms(fight, bearer, [...(shape?.forms ?? []), trigger.monster]);
  note(fight, "transforms", { who: bearer.id, data: { before, after: monster.name }, gmOnly: bearer.hidden });
  const { maxHp } = monster.statBlock;
  setPool(fight, bearer, "hp", trigger.refill ? maxHp : Math.min(bearer.pools.hp, maxHp));
  for (const pool of game.formPools) if (pool in bearer.pools) bearer.pools[pool] = heldIn(monster, pool);
  game.afterTransforming(fight, bearer, trigger.refill);
}

function say({ fight, bearer, trigger: { text } }: Firing): void {
  if (text) note(fight, "says", { who: bearer.id, data: { text } });
}

/** A generator if it needs dice. `damage` gives what it has dealt to others. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- most return nothing
type Doing = (firing: Firing) => Rule<number | void> | void;

export const DOINGS: Record<Trigger["does"], Doing> = {
  damage,
  heal,
  drain,
  pool: changePool,
  modify,
  condition,
  move,
  summon: summonMonsters,
  transform,
  say,
};

/** These are the bearer's own doing, whatever `who` says. */
export const isBearersOwn = ({ does }: Pick<Trigger, "does">): boolean =>
  does === "drain" || does === "summon" || does === "transform" || does === "say";
