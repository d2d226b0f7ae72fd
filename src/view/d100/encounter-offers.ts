// The buttons for a whole encounter of the d100 game: its declarations and its settings.
import { type D100Input, FOOTING, GAPS } from "../../rules/d100/actions";
import type { D100Fight } from "../../rules/d100/state";
import { TERRAINS } from "../../rules/d100/statuses";
import type { Translate } from "../../text/translate";
import { field, flagIn, headed, numberIn } from "../forms";
import { surpriseFields, surpriseIn } from "../offers/flow";
import type { Offer } from "../offers/offer";
import type { Viewer } from "../viewer";
import { groupOffers } from "./group-offer";
import { repeatablePlans } from "./repeating";
import { terrainFields, terrainsIn } from "./terrain";

function configureOffer(fight: D100Fight, t: Translate): Offer {
  const { encounter } = fight;
  const label = t("Offer.configure");
  const fields = [
    ...surpriseFields(fight, t),
    field(t, "declarations", encounter.declarations),
    field(t, "backRank", encounter.backRank),
    ...GAPS.map((gap) =>
      field(t, gap, encounter[gap], { min: 0, hint: gap === "frontGap" ? t("Form.frontGapHint") : undefined }),
    ),
    ...headed(t("Form.terrain"), terrainFields(t, TERRAINS, encounter.terrains)),
    field(t, "footing", encounter.footing, FOOTING),
  ];
  return {
    id: "configure",
    label,
    group: "minor",
    form: { title: label, fields },
    build: (_, values): D100Input => ({
      type: "configure",
      surprised: surpriseIn(values),
      declarations: flagIn(values, "declarations"),
      backRank: flagIn(values, "backRank"),
      frontGap: numberIn(values, "frontGap"),
      middleGap: numberIn(values, "middleGap"),
      backGap: numberIn(values, "backGap"),
      terrains: terrainsIn(values),
      footing: numberIn(values, "footing"),
    }),
  };
}

const button = (id: string, label: string, input: D100Input): Offer => ({
  id,
  label,
  group: "minor",
  build: (): D100Input => input,
});

export function encounterOffers(fight: D100Fight, viewer: Viewer): Offer[] {
  const { t } = viewer;
  const { phase, declarations } = fight.encounter;
  const offers = groupOffers(fight, viewer);
  const plans = repeatablePlans(fight, viewer);
  const repeating = fight.fighters.filter(({ id }) => plans.some(({ fighter }) => fighter === id));
  const count = repeating.length;
  // Japanese counts people and monsters with different words.
  const label = t(repeating.every(({ pc }) => pc) ? "Offer.repeatForCharacters" : "Offer.repeat", { count });
  if (count > 0) offers.push(button("repeat", label, { type: "declare", plans }));
  if (!viewer.isGM) return offers;
  if (phase === "declare") offers.push(button("commit", t("Offer.commit"), { type: "commit" }));
  if (!declarations)
    offers.push(button("useDeclarations", t("Offer.useDeclarations"), { type: "configure", declarations: true }));
  return [...offers, configureOffer(fight, t)];
}
