// Makes the referees. Most seats only send requests, so this file, and all that writes, is loaded on first use.
import { Referee } from "../../referee/referee";
import { WORLD } from "../../referee/requests";
import { isNearAilment } from "../core/ailments";
import { fightsOf } from "../store/actor-fights";
import { documentStore, ownStore, type WritingTab } from "../store/document-store";

/** The writer's referee also follows actors that were edited by hand, a fight at a time. */
export class WritersReferee extends Referee {
  followHp(actors: readonly Actor.Implementation[]): Promise<unknown> {
    return Promise.all(fightsOf(actors).map(({ fightId, game, ids }) => this.reconcile(fightId, game, ids)));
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
