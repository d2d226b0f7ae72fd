// C3, C4: when triggers fire. What a trigger causes can fire only `below` and `fall`, each once, so every chain ends.
import { note } from "../effects";
import { type Fight, type Fighter, findFighter, isRunning, otherSide } from "../fight";
import type { Line, PoolLine, StatusLine } from "../lines";
import type { Rule } from "../questions";
import type { Carrier, Trigger, When } from "../trigger-fields";
import { carriersOf, carriersOfAttack, carriersOn } from "./carriers";
import { isBearersOwn } from "./doings";
import { fire } from "./firing";
import type { TriggerRules } from "./game";

const triggersOn = ({ triggers }: Carrier, when: When): Trigger[] => triggers.filter((each) => each.when === when);

/** An item has been used, and its roll, if any, has succeeded. */
export interface Use {
  user: Fighter;
  item: string;
  /** Those whom it has taken effect on. */
  targets: readonly Fighter[];
  /** The damage that it has dealt to each. One who resisted can have taken some. */
  dealt?: ReadonlyMap<Fighter, number>;
  /** Whether it is an attack that has landed on its targets. */
  isAttack?: boolean;
}

/** `use`, then `hit` and `hurt`. */
export function* afterUse(game: TriggerRules, fight: Fight, { user, item, targets, dealt, isAttack }: Use): Rule {
  const wasDown = game.isDown(user);
  for (const carrier of carriersOfAttack(user, item)) {
    const isOwn = carrier.id === item;
    const occasion = { bearer: user, carrier, isNamed: isOwn, isUnderWay: isOwn && wasDown };
    if (isOwn) {
      const total = targets.reduce((all, target) => all + (dealt?.get(target) ?? 0), 0);
      yield* fire(game, fight, { ...occasion, targets, dealt: total }, triggersOn(carrier, "use"));
    }
    // A spell or a thrown flask that is no attack has its own `hit` all the same.
    const lands = isAttack || (isOwn && carrier.kind === "item");
    for (const target of lands ? targets : []) {
      const hit = { ...occasion, targets: [target], dealt: dealt?.get(target) };
      yield* fire(game, fight, hit, triggersOn(carrier, "hit"));
    }
  }
  if (dealt) yield* afterHurting(game, fight, user, dealt);
}

/** `hurt`, for each who has lost HP to the attacker. */
export function* afterHurting(
  game: TriggerRules,
  fight: Fight,
  attacker: Fighter,
  dealt: ReadonlyMap<Fighter, number>,
): Rule {
  for (const [bearer, damage] of dealt) {
    if (damage <= 0) continue;
    for (const carrier of carriersOn(bearer, "hurt")) {
      yield* fire(game, fight, { bearer, carrier, targets: [attacker], dealt: damage }, triggersOn(carrier, "hurt"));
    }
  }
}

/** These have no target but the bearer itself. */
export function* fireEach(
  game: TriggerRules,
  fight: Fight,
  when: "start" | "roundEnd",
  bearers = fight.fighters,
): Rule {
  for (const bearer of bearers) {
    for (const carrier of carriersOn(bearer, when)) {
      yield* fire(game, fight, { bearer, carrier, targets: [bearer] }, triggersOn(carrier, when));
    }
  }
}

/** One who has joined a running fight, and whose `start` triggers are still to fire. The summoned fire none (C4). */
export function awaitsEntry(fight: Fight, fighter: Fighter): boolean {
  if (fighter.combatant.joined !== null || !isRunning(fight)) return false;
  return carriersOn(fighter, "start").length > 0 && !fight.encounter.summoned.some(({ id }) => id === fighter.id);
}

const isWound = (line: Line): line is PoolLine | StatusLine =>
  line.type === "pool"
    ? line.pool === "hp" && line.after < line.before
    : line.type === "status" && line.status === "dead" && line.on;

/** Those with triggers whom the action so far has wounded or killed. */
function woundedIn(fight: Fight): Fighter[] {
  const wounded = new Set<string>();
  for (const line of fight.log) if (isWound(line)) wounded.add(line.who);
  const bearers: Fighter[] = [];
  if (wounded.size === 0) return bearers;
  for (const each of fight.fighters) if (wounded.has(each.id) && carriersOf(each).length > 0) bearers.push(each);
  return bearers;
}

function isDue(game: TriggerRules, bearer: Fighter, { when, threshold }: Trigger): boolean {
  if (when === "fall") return game.hasFallen(bearer);
  return when === "below" && !game.isDown(bearer) && bearer.pools.hp * 100 <= bearer.statBlock.maxHp * threshold;
}

/** Marks the bearer's triggers that are due as fired, and gives them. One that raises it must not cost it the others. */
function takeDue(game: TriggerRules, bearer: Fighter): [Carrier, Trigger[]][] {
  const { combatant } = bearer;
  return carriersOf(bearer).flatMap((carrier): [Carrier, Trigger[]][] => {
    const due = carrier.triggers.filter((trigger, index) => {
      const key = `${carrier.id}/${index}`;
      if (bearer.stock[carrier.id] === 0 || combatant.fired.includes(key) || !isDue(game, bearer, trigger))
        return false;
      combatant.fired = [...combatant.fired, key];
      return true;
    });
    return due.length > 0 ? [[carrier, due]] : [];
  });
}

/** `below` and `fall`, until no more are due. Their target is whoever is acting. */
export function* afterWounds(game: TriggerRules, fight: Fight): Rule {
  let hasFired = isRunning(fight) && fight.log.length > 0;
  while (hasFired) {
    hasFired = false;
    const bearers = woundedIn(fight);
    if (bearers.length === 0) return;
    const actor = findFighter(fight, fight.log.find((line) => line.type === "title")?.who);
    for (const bearer of bearers) {
      const targets = actor && actor !== bearer ? [actor] : [];
      for (const [carrier, triggers] of takeDue(game, bearer)) {
        hasFired = true;
        yield* fire(game, fight, { bearer, carrier, targets }, triggers);
      }
    }
  }
}

/** C11: a trap has no bearer. Each who failed rolls for itself, and what is not done to one of them is done once. */
export function* springTrap(
  game: TriggerRules,
  fight: Fight,
  { name, secret, triggers }: Pick<Carrier, "name" | "secret" | "triggers">,
  failed: readonly Fighter[],
): Rule {
  const carrier: Carrier = { id: "", name, kind: "item", secret, triggers };
  for (const trigger of triggers) {
    // Nobody speaks its line, and it has no HP to drain into.
    if (trigger.does === "say" && trigger.text) note(fight, "text", { data: { text: trigger.text } });
    if (trigger.does === "say" || trigger.does === "drain") continue;
    const isOnEach =
      trigger.does === "transform" || (!isBearersOwn(trigger) && ["self", "target"].includes(trigger.who));
    for (const bearer of isOnEach ? failed : failed.slice(0, 1)) {
      const side = otherSide(bearer.combatant.side);
      yield* fire(game, fight, { bearer, carrier, targets: [bearer], side, isNamed: true, isUnderWay: true }, [
        trigger,
      ]);
    }
  }
}
