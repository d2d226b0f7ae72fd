// Tells the referee of what people change by hand, so that statuses and the order follow.
import { WORLD } from "../../referee/requests";
import { SYSTEM, world } from "../core/system";
import { gameOfType } from "../models/subtypes";
import type { WritersReferee } from "../net/referees";
import { asReferee, asWriter, isWriter } from "../net/writer";
import { endTimedStatuses } from "../roster/leaving";
import { actorsWritten } from "../store/by-referee";
import { encounterData, gameOfCombat, hasArrived } from "../store/encounter-data";
import { encounterFight } from "../store/fights";
import { AFTER_EDIT } from "./games";
import { clearAway } from "./open-cards";

const due = new Set<string>();

/** A burst of changes, such as twenty fighters joining, is followed once. */
function followCombat(combat: Combat.Implementation | null | undefined): void {
  if (!combat || due.has(combat.uuid)) return;
  due.add(combat.uuid);
  queueMicrotask(() => {
    due.delete(combat.uuid);
    const game = gameOfCombat(combat);
    if (game) asReferee((referee) => referee.reconcile(combat.uuid, game, []));
  });
}

type Follow = (referee: WritersReferee, actors: Actor.Implementation[]) => Promise<unknown>;

/** Gathers actors on the writer until `ready` resolves, so that a change to many is followed once. */
function inBursts(follow: Follow, ready?: () => Promise<unknown>): (actor: unknown) => void {
  const gathered = new Set<Actor.Implementation>();
  const flush = async (): Promise<void> => {
    await ready?.();
    const actors = [...gathered];
    gathered.clear();
    asReferee((referee) => follow(referee, actors));
  };
  return (actor) => {
    if (!isWriter() || !(actor instanceof Actor) || actor.pack || !gameOfType(actor.type)) return;
    if (gathered.size === 0) asWriter(flush);
    gathered.add(actor);
  };
}

const followHp = inBursts((referee, actors) => referee.followHp(actors));
const followMind = inBursts((referee, actors) => referee.followMind(actors));
const followActor = inBursts((referee, actors) => referee.followActors(actors), actorsWritten);

export function registerHandEdits(): void {
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: { key: string }) => {
      if (key !== `${SYSTEM}.ailments`) return;
      world().combats.forEach(followCombat);
      world().actors.forEach(followMind);
    });
  }
  Hooks.on("updateActor", (actor, changed, options) => {
    if (SYSTEM in options) return;
    if (foundry.utils.hasProperty(changed, "system.hp.value")) followHp(actor);
    if (foundry.utils.hasProperty(changed, "system.mind")) followMind(actor);
    followActor(actor);
    const game = gameOfType(actor.type);
    if (game) AFTER_EDIT[game]?.(actor, options);
  });
  Hooks.on("deleteActor", () => {
    world().combats.forEach(followCombat);
    asReferee((referee) => referee.recover(WORLD));
  });
  for (const hook of ["createActiveEffect", "deleteActiveEffect", "deleteItem"] as const) {
    Hooks.on(hook, (document: { parent: unknown }) => followActor(document.parent));
  }
  for (const hook of ["createCombatant", "updateCombatant", "deleteCombatant"] as const) {
    Hooks.on(hook, (combatant: Combatant.Implementation) => followCombat(combatant.parent));
  }
  Hooks.on("updateCombat", (combat, changed, options) => {
    // A module can write the turn itself, but the rules say who is up.
    if ("turn" in changed && !(SYSTEM in options)) followCombat(combat);
    // Reinforcements are shown by a write to the Combat, which calls no hook of theirs.
    const isUnplaced = (each: Combatant.Implementation): boolean =>
      each.flags[SYSTEM]?.reserve === true && hasArrived(each) && !encounterData(combat).order.includes(each.id ?? "");
    const unplaced = combat.combatants.filter(isUnplaced).map(({ id }) => id);
    // One that cannot fight, such as one whose actor is gone, never enters the order.
    if (unplaced.length > 0 && encounterFight(combat)?.fighters.some(({ id }) => unplaced.includes(id)))
      followCombat(combat);
  });
  Hooks.on("deleteCombatant", (combatant) =>
    asWriter(async () => combatant.parent && endTimedStatuses(combatant.parent, [combatant])),
  );
  Hooks.on("deleteCombat", (combat) =>
    asWriter(() => endTimedStatuses(combat, combat.combatants.contents).then(clearAway)),
  );
}
