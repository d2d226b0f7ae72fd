// A26: the ticks for terrains, and the GM's tool that lets one fighter ignore some of them.
import type { D100Input } from "../../rules/d100/actions";
import { type Terrain, TERRAINS } from "../../rules/d100/statuses";
import type { Translate } from "../../text/translate";
import { type Field, field, tickedAmong, type Values } from "../forms";
import type { Offer } from "../offers/offer";
import type { D100Context } from "./plans";

const PREFIX = "terrain-";

export const terrainFields = (t: Translate, offered: readonly Terrain[], held: readonly Terrain[]): Field[] =>
  offered.map((each) => field(t, PREFIX + each, held.includes(each), { label: t(`Status.${each}`) }));

export const terrainsIn = (values: Values): Terrain[] => tickedAmong(values, PREFIX, TERRAINS);

export function exemptOffers({ fight, fighter, viewer: { t, isGM } }: D100Context): Offer[] {
  const terrains = TERRAINS.filter((each) => fight.encounter.terrains.includes(each));
  if (!isGM || terrains.length === 0) return [];
  const label = t("Tool.exempt");
  const fields = terrainFields(t, terrains, fighter.combatant.exempt);
  const offer: Offer = {
    id: "exempt",
    label,
    group: "gm",
    form: { title: label, intro: t("Form.exemptIntro", { name: fighter.name }), fields },
    build: (_, values): D100Input => ({ type: "exempt", targets: [fighter.id], terrains: terrainsIn(values) }),
  };
  return [offer];
}
