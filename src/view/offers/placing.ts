// Choosing a rank from a list, for those who cannot drag: at a keyboard, or on a phone.
import { RANKS } from "../../rules/common/fight";
import type { CommonInput } from "../../rules/common/schemas";
import { choiceIn, type Field, field } from "../forms";
import { presenterOf } from "../games";
import type { Offer, OfferContext } from "./offer";

export function rankField({ fight, fighter, viewer: { t } }: OfferContext): Field {
  const presenter = presenterOf(fight);
  const choices = presenter.ranks(fight).map((rank) => ({ value: rank, label: presenter.rankLabel(t, rank) }));
  return field(t, "rank", fighter.combatant.rank, { choices });
}

/** A player places their own fighter before the fight. A GM has a tool for it at any time. */
export function placingOffers(context: OfferContext): Offer[] {
  const { fight, fighter, viewer } = context;
  if (viewer.isGM || fight.encounter.phase !== "setup") return [];
  const label = viewer.t("Tool.place");
  const offer: Offer = {
    id: "place",
    label,
    group: "minor",
    form: { title: label, intro: fighter.name, fields: [rankField(context)] },
    build: (_, values): CommonInput => ({
      type: "place",
      fighter: fighter.id,
      side: fighter.combatant.side,
      rank: choiceIn(values, "rank", RANKS),
    }),
  };
  return [offer];
}
