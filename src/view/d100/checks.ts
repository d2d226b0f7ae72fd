// A3: the offers to roll a stat or a skill.
import type { D100Input } from "../../rules/d100/actions";
import { STATS } from "../../rules/d100/character";
import { DIFFICULTY } from "../../rules/d100/dice";
import type { D100Fighter } from "../../rules/d100/state";
import type { Translate } from "../../text/translate";
import { type Field, field, numberIn, textIn } from "../forms";
import type { Offer } from "../offers/offer";
import type { D100Context } from "./plans";

/** The stats, then the fighter's own skills. */
export function checkables(t: Translate, { statBlock }: D100Fighter): { id: string; name: string }[] {
  const stats = STATS.map((id) => ({ id, name: t(`Part.${id}`) }));
  return [...stats, ...statBlock.skills];
}

export const difficultyField = (t: Translate): Field =>
  field(t, "difficulty", 0, { ...DIFFICULTY, hint: t("Form.difficultyHint") });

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
    form: { title: label, fields: [field(t, "stat", "strength", { choices }), difficultyField(t)] },
    build: (_, values): D100Input => ({
      type: "check",
      fighter: fighter.id,
      stat: textIn(values, "stat"),
      difficulty: numberIn(values, "difficulty"),
    }),
  };
  return [...onTheSheet, withDifficulty];
}
