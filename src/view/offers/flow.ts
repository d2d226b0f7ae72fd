// The GM's offers for a whole encounter that both games have.
import { rulesOf } from "../../rules";
import { type Fight, isRunning, type Side, SIDES } from "../../rules/common/fight";
import { isRoundSpent } from "../../rules/common/rule-set";
import type { CommonInput } from "../../rules/common/schemas";
import type { Translate } from "../../text/translate";
import { choiceIn, choicesOf, type Field, field, type Values } from "../forms";
import type { Viewer } from "../viewer";
import type { Offer } from "./offer";

/** Only before the fight: surprise decides its first round. */
export function surpriseFields({ encounter }: Fight, t: Translate): Field[] {
  const choices = [{ value: "", label: t("Common.none") }, ...choicesOf(t, "Side", SIDES)];
  return encounter.phase === "setup" ? [field(t, "surprised", encounter.surprised, { choices })] : [];
}

/** Undefined if the form did not ask, which leaves the surprise as it is. */
export const surpriseIn = (values: Values): Side | "" | undefined =>
  "surprised" in values ? choiceIn(values, "surprised", ["", ...SIDES] as const) : undefined;

const flowOffer = (type: "start" | "end" | "endRound", label: string): Offer => ({
  id: type,
  label,
  group: "main",
  primary: true,
  build: (): CommonInput => ({ type }),
});

/** What moves the fight on when nobody's action does. */
export function flowOffers(fight: Fight, { t, isGM }: Viewer): Offer[] {
  if (!isGM) return [];
  const rules = rulesOf(fight);
  const offers: Offer[] = [];
  if (fight.encounter.phase === "setup") offers.push(flowOffer("start", t("Offer.start")));
  if (isRunning(fight) && rules.beaten(fight)) offers.push(flowOffer("end", t("Offer.end")));
  if (isRoundSpent(rules, fight)) offers.push(flowOffer("endRound", t(`Offer.endRound.${fight.game}`)));
  return offers;
}
