// The views that make a fight's offers, lanes and cards, and what a click on them does. `lazy-views.ts` fetches them together.
export { cardView } from "../../../view/cards/card";
export { cardLines } from "../../../view/cards/text";
export { presenterOf } from "../../../view/games";
export { encounterOffersOf, offersOf } from "../../../view/offers/all";
export { modifierFields, modifierIn } from "../../../view/offers/fields";
export { isUsualTarget, reasonFor } from "../../../view/offers/offer";
export { peersOf } from "../../../view/tracker/peers";
export { bringIn, clickChip, openSheet, removeFighter, takeEncounterOffer, togglePeer } from "../tracker/clicks";
export { currentContext } from "../tracker/current-fighter";
export { attachFightListeners } from "../tracker/fight-listeners";
export { fightContext } from "../tracker/fight-context";
export { viewedFight } from "../tracker/viewed";
export { offerContextOf } from "./offer-context";
export { finishOffer, isFinal, takeOffer, unlessBusy } from "./take-offer";
