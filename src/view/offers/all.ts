// All that a fighter or an encounter offers: the game's own, and what both games have.
import type { Fight } from "../../rules/common/fight";
import { presenterOf } from "../games";
import type { Viewer } from "../viewer";
import { flowOffers } from "./flow";
import { gmOffers } from "./gm";
import { inWords } from "./in-words";
import type { Offer, OfferContext } from "./offer";
import { placingOffers } from "./placing";

export function offersOf(context: OfferContext): Offer[] {
  const own = presenterOf(context.fight).offers(context);
  return [...gmOffers(context), ...placingOffers(context), ...own.map((offer) => inWords(context, offer))];
}

export function encounterOffersOf(fight: Fight, viewer: Viewer): Offer[] {
  return [...flowOffers(fight, viewer), ...presenterOf(fight).encounterOffers(fight, viewer)];
}
