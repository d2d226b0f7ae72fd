import { carriedBy } from "../rules/common/carried";
import { fieldView, type FieldView } from "./forms";
import { offerView, type OfferView, type Seat, whyUnavailable } from "./offers";
import { offersOf, presenterOf } from "./presenters";
import { signed } from "./viewer";

/** What one fighter can do now, for the tracker and the sheet. */
export interface PanelView {
  id: string;
  name: string;
  img: string;
  intent: string | null;
  /** A reason that holds for every main offer, so it is said once. */
  blocked: string | null;
  blockedRule?: string;
  offers: (OfferView & { explains: boolean })[];
  hasMore: boolean;
  hasTools: boolean;
  options: FieldView[];
  /** Those that wait for a roll of this fighter's. `json` names one to the button that drops it. */
  modifiers: { json: string; text: string }[];
}

export function panelView(seat: Seat): PanelView {
  const { fight, fighter, viewer } = seat;
  const presenter = presenterOf(fight);
  const offers = offersOf(seat).map((offer) => offerView(fight, viewer, offer, whyUnavailable(seat, offer)));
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
    options: presenter.options(seat).map(fieldView),
    modifiers: carriedBy(fighter).map(({ scope, name, value }) => ({
      json: JSON.stringify({ scope, name, value }),
      text: `${name} ${viewer.t(`Scope.${fight.game}.${scope}`)} ${signed(value)}`.trim(),
    })),
  };
}
