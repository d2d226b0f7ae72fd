// How the d6 game appears in the tracker and on sheets.
import type { Scope } from "../../rules/common/fight";
import type { D6Input } from "../../rules/d6/actions";
import { upNow, whyNoAction } from "../../rules/d6/order";
import { actionsLeft, D6_RANKS, type D6Fight, type D6Fighter, isDead, isDying } from "../../rules/d6/state";
import { joinList, type Translate } from "../../text/translate";
import { field, flagIn } from "../forms";
import { surpriseFields, surpriseIn } from "../offers/flow";
import type { Offer } from "../offers/offer";
import type { Pose, Presenter } from "../presenter";
import type { Viewer } from "../viewer";
import { combinationOptions } from "./combination";
import type { D6Rank } from "./context";
import { fighterOffers } from "./offers";
import { tags } from "./tags";
import { moveOffer } from "./turn-offers";

function awaited(fight: D6Fight): D6Fighter[] {
  const up = upNow(fight);
  return up ? [up] : [];
}

/** A macro can give a modifier for a roll that this game lacks, and so has no word for. */
const scopeLabel = (t: Translate, scope: Scope): string =>
  scope === "magic" || scope === "survival" ? scope : t(`Scope.d6.${scope}`);

function encounterOffers(fight: D6Fight, { t, isGM }: Viewer): Offer[] {
  if (!isGM) return [];
  const label = t("Offer.configure");
  const configure: Offer = {
    id: "configure",
    label,
    group: "minor",
    form: { title: label, fields: [...surpriseFields(fight, t), field(t, "noEscape", fight.encounter.noEscape)] },
    build: (_, values): D6Input => ({
      type: "configure",
      surprised: surpriseIn(values),
      noEscape: flagIn(values, "noEscape"),
    }),
  };
  return [configure];
}

function pose(fighter: D6Fighter): Pose {
  if (isDead(fighter) || isDying(fighter)) return "fallen";
  if (fighter.combatant.fled || fighter.statuses.hiding) return "away";
  return fighter.statuses.stunned || fighter.statuses.asleep ? "prone" : "standing";
}

export const d6Presenter: Presenter<D6Fight> = {
  awaited,
  awaitedText: (_, t, names) => t("Tracker.up", { names: joinList(t, names) }),
  ranks: () => D6_RANKS,
  rankLabel: (t, rank: D6Rank) => t(`Rank.d6.${rank}`),
  scopeLabel,
  phase: (_, { t }) => t("Tracker.phase.act"),
  isSpent: (_, fighter) => actionsLeft(fighter) === 0 || whyNoAction(fighter) !== null,
  pose,
  tags,
  intent: () => null,
  peers: () => [],
  conditions: ({ encounter }, { t }) => (encounter.noEscape ? [{ text: t("Form.noEscape"), tone: "alert" }] : []),
  encounterOffers,
  offers: fighterOffers,
  options: combinationOptions,
  moveOffer,
};
