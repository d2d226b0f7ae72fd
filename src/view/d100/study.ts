// C9: the offer of a 知識 check on a monster.
import type { D100Input } from "../../rules/d100/actions";
import type { Offer } from "../offers/offer";
import type { D100Context } from "./plans";

export function studyOffers({ fight, fighter, viewer: { t } }: D100Context): Offer[] {
  if (fight.encounter.phase === "none" || fighter.combatant.side !== "party") return [];
  return [
    {
      id: "study",
      label: t("Offer.study"),
      group: "minor",
      aims: "foe",
      tip: t("Lore.studyTip"),
      build: (targets): D100Input => ({ type: "check", fighter: fighter.id, stat: "knowledge", targets }),
    },
  ];
}
