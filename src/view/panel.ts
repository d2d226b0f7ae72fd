// What one fighter can do now, for the tracker and the sheet.
import { carriedBy } from "../rules/common/carried";
import { fieldView, type FieldView } from "./forms";
import { presenterOf } from "./games";
import { offersOf } from "./offers/all";
import { modifierText } from "./offers/fields";
import { type OfferContext, offerView, type OfferView, whyUnavailable } from "./offers/offer";

export interface PanelView {
  id: string;
  name: string;
  img: string;
  intent: string | null;
  /** A reason that holds for every main offer, so it is said once. */
  blocked: string | null;
  blockedRule?: string;
  /** One that `explains` shows its own reason, which is not the shared one. */
  offers: (OfferView & { explains: boolean })[];
  hasMore: boolean;
  hasTools: boolean;
  options: FieldView[];
  /** Those that wait for a roll of this fighter's. `json` names one to the button that drops it. */
  modifiers: { json: string; text: string }[];
}

export function panelView(context: OfferContext): PanelView {
  const { fight, fighter, viewer } = context;
  const presenter = presenterOf(fight);
  const offers = offersOf(context).map((offer) => offerView(fight, viewer, offer, whyUnavailable(context, offer)));
  const main = offers.filter(({ group }) => group === "main");
  const shared = main[0]?.reason ?? null;
  const blocked = main.every(({ reason }) => reason === shared) ? shared : null;
  return {
    id: fighter.id,
    name: fighter.name,
    img: fighter.img,
    intent: presenter.intent(fight, fighter, viewer),
    blocked,
    blockedRule: blocked ? main[0]?.rule : undefined,
    offers: offers.map((offer) => ({ ...offer, explains: offer.reason !== null && offer.reason !== blocked })),
    hasMore: offers.some(({ group }) => group === "more"),
    hasTools: offers.some(({ group }) => group === "gm"),
    options: presenter.options(context).map(fieldView),
    modifiers: carriedBy(fighter).map(({ scope, name, value }) => ({
      json: JSON.stringify({ scope, name, value }),
      text: `${name} ${modifierText(viewer.t, fight, { scope, name, value })}`.trim(),
    })),
  };
}
