// The views that make a fight's offers, lanes and cards. `lazy-views.ts` fetches them together.
export { cardView } from "../../../view/cards/card";
export { cardLines } from "../../../view/cards/text";
export { presenterOf } from "../../../view/games";
export { encounterOffersOf, offersOf } from "../../../view/offers/all";
export { modifierFields, modifierIn } from "../../../view/offers/fields";
export { peersOf } from "../../../view/tracker/peers";
export { fightContext } from "../tracker/fight-context";
