// An item's offer says what the item's triggers do.
import { sentencesOfItem } from "../triggers/talents";
import { joinSentences } from "../triggers/wording";
import type { Offer, OfferContext } from "./offer";

/** A button can cut the words short, so its tip has them too. */
export function inWords({ fight, fighter, viewer: { t } }: OfferContext, offer: Offer): Offer {
  const words = offer.item && joinSentences(t, sentencesOfItem(t, fight.game, fighter, offer.item));
  return words ? { ...offer, words, tip: offer.tip ? `${words} ${offer.tip}` : words } : offer;
}
