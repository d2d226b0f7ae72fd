// Remembers what fallen foes leave behind when they are taken out of their encounter, or it is deleted.
import { world } from "../core/system";
import { asWriter } from "../net/writer";
import { outlivesToken } from "../roster/fighter-tokens";

function remember(combatants: Combatant.Implementation[], ownActor?: Actor.Implementation | null): void {
  const leavers = combatants.map((combatant) => ({ combatant, actor: ownActor ?? combatant.actor }));
  if (leavers.length > 0) asWriter(async () => (await import("../store/fallen")).rememberFallen(leavers));
}

export function registerFallen(): void {
  Hooks.on("deleteCombat", ({ combatants }) => remember(combatants.contents));
  Hooks.on("deleteCombatant", (combatant) => remember([combatant]));
  // By the time its combatant follows an unlinked token, it stands for the unhurt base actor.
  Hooks.on("deleteToken", ({ id, parent, actor }) => {
    const combatants = world().combats.contents.flatMap((combat) => combat.combatants.contents);
    const own = combatants.filter((each) => each.tokenId === id && each.sceneId === parent?.id && !outlivesToken(each));
    remember(own, actor);
  });
}
