// What the view needs in order to make a fighter's offers, gathered from this seat.
import { isWaiting } from "../../../referee/job";
import { WORLD } from "../../../referee/requests";
import type { Fighter } from "../../../rules/common/fight";
import type { Offer, OfferContext } from "../../../view/offers/offer";
import { viewer } from "../../core/system";
import type { LoadedFight } from "../../store/fights";
import { ledgerOf } from "../../store/ledger-reads";
import { views } from "./lazy-views";
import { selectionsOf } from "./user-state";

export type LoadedContext = OfferContext & LoadedFight;

export const offerContextOf = (loaded: LoadedFight, fighter: Fighter): LoadedContext => ({
  ...loaded,
  fighter,
  viewer: viewer(),
  selections: selectionsOf(fighter.id),
  waiting: loaded.fightId !== WORLD && ledgerOf(loaded.fightId).jobs.some(isWaiting),
});

export const offerOf = (context: OfferContext, id: string | undefined): Offer | undefined =>
  views()
    .offersOf(context)
    .find((offer) => offer.id === id);
