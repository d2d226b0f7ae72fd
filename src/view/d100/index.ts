// How the d100 game appears in the tracker and on sheets.
import { canAct, undeclared, upNow } from "../../rules/d100/order";
import { ranksOf } from "../../rules/d100/ranks";
import { type D100Fight, type D100Fighter, isConscious } from "../../rules/d100/state";
import { joinList, type Translate } from "../../text/translate";
import type { Pose, Presenter } from "../presenter";
import type { Viewer } from "../viewer";
import { gapTags } from "./distances";
import { encounterOffers } from "./encounter-offers";
import { intentText } from "./intent";
import { fighterOffers, moveOffer } from "./offers";
import { planOptions } from "./plans";
import { tags } from "./tags";

const isDeclaring = ({ encounter }: D100Fight): boolean => encounter.phase === "declare";

function awaitedText(fight: D100Fight, t: Translate, names: string[]): string {
  const data = { names: joinList(t, names) };
  if (isDeclaring(fight)) return t("Tracker.undeclared", data);
  return t(names.length > 1 ? "Tracker.together" : "Tracker.up", data);
}

function phase({ encounter }: D100Fight, { t }: Viewer): string {
  const [side] = encounter.declaring;
  return t(side ? `Tracker.declaring.${side}` : "Tracker.phase.act");
}

/** A10: a side declares together, so one click can declare for several. */
function peers(fight: D100Fight, fighter: D100Fighter): D100Fighter[] {
  if (!isDeclaring(fight)) return [];
  return undeclared(fight).filter((each) => each !== fighter && each.combatant.side === fighter.combatant.side);
}

function pose(fighter: D100Fighter): Pose {
  if (!isConscious(fighter)) return "fallen";
  return fighter.statuses.prone || fighter.statuses.asleep ? "prone" : "standing";
}

export const d100Presenter: Presenter<D100Fight> = {
  awaited: (fight) => (isDeclaring(fight) ? undeclared(fight) : upNow(fight)),
  awaitedText,
  ranks: ranksOf,
  rankLabel: (t, rank) => t(`Rank.d100.${rank}`),
  scopeLabel: (t, scope) => t(`Scope.d100.${scope}`),
  phase,
  isSpent: (fight, fighter) => fighter.combatant.done || !canAct(fight, fighter),
  pose,
  tags,
  intent: intentText,
  peers,
  conditions: (fight, viewer) => [
    ...gapTags(fight, viewer),
    ...fight.encounter.terrains.map((each) => ({ text: viewer.t(`Status.${each}`) })),
  ],
  encounterOffers,
  offers: fighterOffers,
  options: planOptions,
  moveOffer,
};
