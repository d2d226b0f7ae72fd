// The form with which the GM hands out rewards after an adventure.
import type { GameId } from "../../rules/common/games";
import { MAX_MONEY } from "../../rules/common/schemas";
import type { Translate } from "../../text/translate";
import { type Choice, field, type Form } from "../forms";

export const REWARD_SLOTS = [1, 2];

export function wrapUpForm(game: GameId, items: Choice[], date: string, t: Translate): Form {
  const choices = [{ value: "", label: t("Common.none") }, ...items];
  return {
    title: t("Party.wrapUp"),
    fields: [
      field(t, "date", date),
      field(t, "text", "", { label: t("Party.occasion") }),
      field(t, "xp", 0, { min: 0, label: t("Pool.xp"), heading: t("Party.each") }),
      field(t, "money", 0, { min: 0, max: MAX_MONEY, label: t(`Party.money.${game}`) }),
      ...REWARD_SLOTS.flatMap((n) => [
        field(t, `item${n}`, "", { choices, label: t("Party.item", { n }) }),
        field(t, `quantity${n}`, 1, { min: 1, max: 99, label: t("Party.quantity", { n }) }),
      ]),
      field(t, "loot", "", { hint: t("Party.lootHint") }),
      field(t, "rest", false, { hint: t(`Party.restHint.${game}`) }),
    ],
  };
}
