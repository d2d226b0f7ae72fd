// Sorts many actors into their fights, without loading a fight for each.
import { WORLD } from "../../referee/requests";
import { MAX_FIGHTERS } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import { world } from "../core/system";
import { gameOf } from "../models/subtypes";
import { isReserve } from "./encounter-data";
import { loadActor } from "./fights";

interface Fighters {
  fightId: string;
  game: GameId;
  ids: string[];
}

/** Those who play one game and stand in the same encounters have one fight, which `loadActor` finds for the first. */
export function fightsOf(actors: readonly Actor.Implementation[]): Fighters[] {
  const standings = new Map<string | undefined, string>();
  for (const { id, combatants } of world().combats) {
    for (const combatant of combatants) {
      const uuid = combatant.actor?.uuid;
      standings.set(uuid, [standings.get(uuid), id, isReserve(combatant)].join());
    }
  }
  const alike = new Map<string, Actor.Implementation[]>();
  for (const actor of actors) {
    const key = [gameOf(actor), standings.get(actor.uuid)].join();
    alike.set(key, [...(alike.get(key) ?? []), actor]);
  }
  return [...alike.values()].flatMap(fightersOf);
}

/** An action names no more than an encounter can hold, and outside one there may be more. */
function fightersOf(alike: readonly Actor.Implementation[]): Fighters[] {
  const loaded = alike[0] && loadActor(alike[0]);
  if (!loaded) return [];
  const { fightId, fight } = loaded;
  const uuids = alike.slice(0, MAX_FIGHTERS).map(({ uuid }) => uuid);
  const ids = fightId === WORLD ? uuids : fight.fighters.filter(({ uuid }) => uuids.includes(uuid)).map(({ id }) => id);
  return [{ fightId, game: fight.game, ids }, ...fightersOf(alike.slice(MAX_FIGHTERS))];
}
