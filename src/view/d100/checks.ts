// A3: the offers to roll a stat or a skill.
import type { D100Input } from "../../rules/d100/actions";
import { type Rollable, ROLLABLES } from "../../rules/d100/rollables";
import type { D100Fighter } from "../../rules/d100/state";
import type { Translate } from "../../text/translate";
import { field, textIn } from "../forms";
import type { Offer } from "../offers/offer";
import { difficultyFields, difficultyIn } from "./difficulty";
import type { D100Context } from "./plans";

export const rollableName = (t: Translate, id: Rollable): string =>
  id === "evasion" || id === "resistance" ? t(`Total.${id}`) : t(`Part.${id}`);

/** What everyone can roll, then the fighter's own skills. */
function checkables(t: Translate, { statBlock }: D100Fighter): { id: string; name: string }[] {
  return [...ROLLABLES.map((id) => ({ id, name: rollableName(t, id) })), ...statBlock.skills];
}

export function checkOffers({ fighter, viewer: { t } }: D100Context): Offer[] {
  const stats = checkables(t, fighter);
  const onTheSheet = stats.map(({ id, name }): Offer => ({
    id: `check:${id}`,
    label: name,
    group: "sheet",
    build: (): D100Input => ({ type: "check", fighter: fighter.id, stat: id, difficulty: 0 }),
  }));
  const choices = stats.map(({ id, name }) => ({ value: id, label: name }));
  const label = t("Offer.check");
  const withDifficulty: Offer = {
    id: "check",
    label,
    group: "minor",
    form: { title: label, fields: [field(t, "stat", "strength", { choices }), ...difficultyFields(t)] },
    build: (_, values): D100Input => ({
      type: "check",
      fighter: fighter.id,
      stat: textIn(values, "stat"),
      difficulty: difficultyIn(values),
    }),
  };
  return [...onTheSheet, withDifficulty];
}
