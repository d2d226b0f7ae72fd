// The offer to spend from a pool or to regain some of it, in both games.
import { spendable } from "../../rules";
import { heldIn } from "../../rules/common/pools";
import { type CommonInput, MAX_MONEY } from "../../rules/common/schemas";
import { poolLabel } from "../../text/pools";
import { choiceIn, choicesOf, field, numberIn, textIn } from "../forms";
import type { Offer, OfferContext } from "./offer";

export function adjustOffer({ fight: { game }, fighter, viewer: { t } }: OfferContext): Offer {
  const label = t("Offer.adjust");
  const pools = spendable(game, fighter);
  const choices = pools.map((pool) => ({
    value: pool,
    label: `${poolLabel(t, game, pool, fighter)} (${heldIn(fighter, pool)})`,
  }));
  const fields = [
    field(t, "pool", pools[0] ?? "", { choices }),
    field(t, "direction", "spend", { choices: choicesOf(t, "Title", ["spend", "regain"]) }),
    field(t, "amount", 1, { min: 1, max: MAX_MONEY }),
    field(t, "text", "", { label: t("Form.name") }),
  ];
  return {
    id: "adjust",
    label,
    group: "sheet",
    form: { title: label, intro: fighter.name, fields },
    build(_, values): CommonInput {
      const amount = numberIn(values, "amount");
      return {
        type: "adjust",
        fighter: fighter.id,
        pool: choiceIn(values, "pool", pools),
        text: textIn(values, "text"),
        amount: textIn(values, "direction") === "spend" ? -amount : amount,
      };
    },
  };
}
