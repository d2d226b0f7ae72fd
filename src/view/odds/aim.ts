// The odds that are shown while a target is being picked.
import { inputAction } from "../../rules";
import type { Fight, Fighter } from "../../rules/common/fight";
import { meanOf, newMemo, type Odds, type OwnOdds } from "../../rules/common/odds";
import { joinList } from "../../text/translate";
import type { Aim } from "../offers/offer";
import type { ChipOdds } from "../tracker/chip";
import { sees, seesNumbers, type Viewer } from "../viewer";
import { RECKONERS } from "./games";
import { type PlotBar, plotBars } from "./plot";
import type { Reckoning } from "./reckoning";
import { chanceText, meanText, seesOdds } from "./text";

export interface PlotView {
  summary: string;
  note: string;
  bars: PlotBar[];
  /** The bars in words. */
  alternative: string;
}

export interface AimOdds {
  chip(target: Fighter): ChipOdds | null;
  plot(target: Fighter): PlotView | null;
}

function plotView({ t }: Viewer, summary: string, notes: string[], bars: PlotBar[]): PlotView {
  const words = bars.map(({ range, chance }) => t("Odds.bar", { damage: range, chance }));
  return { summary, note: notes.join(" · "), bars, alternative: t("Odds.plot", { bars: joinList(t, words) }) };
}

const figuresOf = ({ hit, meanDamage, drop }: Odds): ChipOdds => ({
  hit: chanceText(hit),
  mean: meanText(meanDamage),
  drop: chanceText(drop),
});

function fullPlot(viewer: Viewer, { name }: Fighter, odds: Odds, unanswered: boolean): PlotView {
  const { t } = viewer;
  const bars = plotBars(odds.damage, odds.lethal);
  const notes = [t("Odds.none", { chance: chanceText(odds.damage.get(0) ?? 0) })];
  if (bars.some(({ lethal }) => lethal)) notes.push(t("Odds.lethal"));
  if (unanswered) notes.push(t("Odds.unanswered"));
  return plotView(viewer, t("Odds.summary", { name, ...figuresOf(odds) }), notes, bars);
}

function ownPlot(viewer: Viewer, { hit, damage }: OwnOdds): PlotView {
  const { t } = viewer;
  const mean = t("Odds.own", { mean: meanText(meanOf(damage)) });
  const summary = hit === null ? mean : `${t("Odds.ownHit", { hit: chanceText(hit) })} · ${mean}`;
  return plotView(viewer, summary, [t("Odds.ownNote")], plotBars(damage, Infinity));
}

/** The odds of what is being aimed, as far as the viewer may know them. Targets with equal numbers share the work. */
export function aimOdds(fight: Fight, viewer: Viewer, { actor, offer, values }: Aim): AimOdds {
  const memo = newMemo();
  const reckon = (target: Fighter): Reckoning | null => {
    if (!seesOdds(viewer) || !seesNumbers(viewer, actor) || !sees(viewer, target)) return null;
    const action = inputAction(fight, offer.build([target.id], values));
    return RECKONERS[fight.game].reckon(fight, viewer, action, target.id, memo);
  };
  return {
    chip(target) {
      if (!seesNumbers(viewer, target)) return null;
      const odds = reckon(target)?.full();
      return odds ? figuresOf(odds) : null;
    },
    plot(target) {
      const reckoning = reckon(target);
      if (!reckoning) return null;
      if (!seesNumbers(viewer, target)) {
        const own = reckoning.own();
        return own && ownPlot(viewer, own);
      }
      const odds = reckoning.full();
      return odds && fullPlot(viewer, target, odds, reckoning.unanswered);
    },
  };
}
