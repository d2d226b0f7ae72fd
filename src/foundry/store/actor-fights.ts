// Sorts many actors into their fights, without loading a fight for each.
import { WORLD } from "../../referee/requests";
import type { GameId } from "../../rules/common/games";
import { world } from "../core/system";
import { gameOfType } from "../models/subtypes";
import { isReserve } from "./encounter-data";
import { loadActor } from "./fights";

export interface Fighters {
  fightId: string;
  game: GameId;
  ids: string[];
}

/** By actor uuid, a text that is the same for those who stand in the same encounters. */
function standings(): Map<string | undefined, string> {
  const texts = new Map<string | undefined, string>();
  for (const { id, combatants } of world().combats) {
    for (const combatant of combatants) {
      const uuid = combatant.actor?.uuid;
      texts.set(uuid, [texts.get(uuid), id, isReserve(combatant)].join());
    }
  }
  return texts;
}

/**
 * As `loadActor` places each, in the order given, and without those who are no fighters. Actors who play one game and
 * stand in the same encounters have one fight, so it is loaded for the first of them.
 */
export function fightsOf(actors: readonly Actor.Implementation[]): Fighters[] {
  const standingOf = standings();
  const loadedFor = new Map<string, ReturnType<typeof loadActor>>();
  const groups = new Map<string, Fighters>();
  for (const actor of actors) {
    const { uuid, type } = actor;
    const standing = [gameOfType(type), standingOf.get(uuid)].join();
    const loaded = loadedFor.get(standing) ?? loadActor(actor);
    if (!loaded) continue;
    loadedFor.set(standing, loaded);
    const { fightId, fight } = loaded;
    const key = `${fightId}/${fight.game}`;
    const group = groups.get(key) ?? { fightId, game: fight.game, ids: [] };
    const id = fightId === WORLD ? uuid : fight.fighters.find((fighter) => fighter.uuid === uuid)?.id;
    if (!id) continue;
    group.ids.push(id);
    groups.set(key, group);
  }
  return [...groups.values()];
}
