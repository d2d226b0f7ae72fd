// Makes the referees. Most seats only send requests, so this file, and all that writes, is loaded on first use.
import { Referee } from "../../referee/referee";
import { WORLD } from "../../referee/requests";
import { MAX_FIGHTERS } from "../../rules/common/fight";
import { isNearAilment } from "../core/ailments";
import { world } from "../core/system";
import { type Fighters, fightsOf } from "../store/actor-fights";
import { documentStore, ownStore, type WritingTab } from "../store/document-store";
import { gameOfCombat } from "../store/encounter-data";

/** An action names no more than an encounter can hold, and outside one there may be more. */
function inActions({ ids, ...fight }: Fighters): Fighters[] {
  const length = Math.ceil(ids.length / MAX_FIGHTERS);
  return Array.from({ length }, (_, i) => ({ ...fight, ids: ids.slice(i * MAX_FIGHTERS, (i + 1) * MAX_FIGHTERS) }));
}

/** The writer's referee also follows actors that were edited by hand, a fight at a time. */
export class WritersReferee extends Referee {
  followHp(actors: readonly Actor.Implementation[]): Promise<unknown> {
    return Promise.all(
      fightsOf(actors)
        .flatMap(inActions)
        .map(({ fightId, game, ids }) => this.reconcile(fightId, game, ids)),
    );
  }

  /** Whatever has changed of them, their encounters' order may follow, and an action outside any may be waiting. */
  followActors(actors: readonly Actor.Implementation[]): Promise<unknown> {
    const uuids = new Set<string | undefined>(actors.map(({ uuid }) => uuid));
    const combats = world().combats.filter(({ combatants }) => combatants.some(({ actor }) => uuids.has(actor?.uuid)));
    const recovered = this.recover(WORLD);
    const reconciled = combats.flatMap((combat) => {
      const game = gameOfCombat(combat);
      return game ? this.reconcile(combat.uuid, game, []) : [];
    });
    return Promise.all([recovered, ...reconciled]);
  }

  /** C6: outside an encounter, nothing else would have the rules look at the actors. */
  followMind(actors: readonly Actor.Implementation[]): Promise<unknown> {
    const outside = fightsOf(actors.filter(isNearAilment)).filter(({ fightId }) => fightId === WORLD);
    return Promise.all(outside.map(({ game, ids }) => this.reconcile(WORLD, game, [], ids)));
  }
}

export const writersReferee = (tab: WritingTab): WritersReferee => new WritersReferee(documentStore(tab));

/** For what a player may do while no GM is online. */
export const loneReferee = (): Referee => new Referee(ownStore());
