// C9: the GM's tool that reveals a monster, or takes that back.
import { ASPECTS, kindOf } from "../../rules/common/kinds";
import type { CommonInput } from "../../rules/common/schemas";
import { field, flagIn } from "../forms";
import type { Offer, OfferContext } from "../offers/offer";
import { isRevealed } from "../viewer";

/** The ticks are what is revealed now. */
export function revealTools({ fighter, viewer }: OfferContext): Offer[] {
  if (!kindOf(fighter)) return [];
  const { t } = viewer;
  const label = t("Offer.reveal");
  const fields = ASPECTS.map((aspect) =>
    field(t, aspect, isRevealed(viewer, fighter, aspect), { hint: t(`Lore.hint.${aspect}`) }),
  );
  return [
    {
      id: "reveal",
      label,
      group: "gm",
      form: { title: label, intro: t("Lore.intro", { name: fighter.name }), fields },
      startsBlank: true,
      build: (_, values): CommonInput => ({
        type: "reveal",
        targets: [fighter.id],
        weaknesses: flagIn(values, "weaknesses"),
        talents: flagIn(values, "talents"),
        numbers: flagIn(values, "numbers"),
      }),
    },
  ];
}
